import { join } from "node:path";
import type { Worker } from "node:worker_threads";
import { MemoryChat, openStore, type Message } from "@tidelock/host-sideporch";
import Sqlite from "libsql";
import { expect, onTestFinished, test, vi } from "vitest";
import { ada, engine, gate, startHost } from "./support.js";

const patiently = { timeout: 30_000 };
const echo = (prefix = "", first = "") =>
  `sideporch.on_message(function(m) ${first} sideporch.post("general", "${prefix}" .. m.text) end)`;

function watchThreads() {
  const threads: Worker[] = [];
  const listener = (worker: Worker) => threads.push(worker);
  process.on("worker", listener);
  onTestFinished(() => void process.off("worker", listener));
  return threads;
}

/** A host whose automation echoes messages, and is stuck in the first until the gate opens. */
async function stuckHost() {
  const { wait, reached, open } = await gate();
  const started = await startHost();
  onTestFinished(open);
  await started.host.store.configure({ allowPrivateNetworks: true });
  const id = await started.add(echo("", `if m.text == "stuck" then ${wait} end`));
  const send = (...texts: string[]) =>
    texts.forEach((text) => started.chat.say(ada, "general", text));
  return { ...started, id, send, reached, open };
}

test("a save reloads only the automations that it affects", async () => {
  const { host, add, scripts, log } = await startHost();
  const library = await scripts.create({ kind: "library", name: "shared", source: "return 1" });
  const ids = [
    await add(`print(require("shared"))`),
    await add(`print(#(sideporch.secret("KEY") or ""))`),
    await add(`print(require("later"))`),
    await add(`print("alone")`),
  ];
  await scripts.update(library.id, { source: "return 2" });
  await host.store.secrets.set("KEY", "12345");
  await host.store.secrets.set("OTHER", "12345");
  await scripts.create({ kind: "library", name: "later", source: "return 3" });
  await scripts.update(ids[3]!, { name: "Renamed" });
  expect(ids.map(log)).toEqual([
    ["1", "2"],
    ["0", "5"],
    ["line 1: require: there is no library named `later`", "3"],
    ["alone"],
  ]);
  expect(scripts.get(ids[2]!).lastError).toBeNull();
});

test("a dead thread comes back, and costs only the event in flight", async () => {
  const threads = watchThreads();
  const { host, id, send, reached, posts, scripts } = await stuckHost();
  send("1", "stuck", "2", "3");
  await reached;
  await threads[0]!.terminate();
  await host.idle();
  await threads[1]!.terminate();
  send("4");
  await host.idle();
  expect(posts()).toEqual(["1", "2", "3", "4"]);
  expect(scripts.runs(id).filter((run) => run.error)).toMatchObject([
    { trigger: "message", error: expect.stringContaining("thread died") },
  ]);
});

test("a script whose state is lost in a stop loads again, and its other handlers run", async () => {
  // An engine may give up a state in any stop. This one always does.
  const forgetful = `import make from "${engine}";
    export default () => ({ manifest: make().manifest, async prepare(environment) {
      const template = await make().prepare(environment);
      return { open() {
        const state = template.open(), call = state.call.bind(state);
        state.call = (id, args, unit) => ({ ...call(id, args, unit), stateLost: unit.stopped });
        return state;
      } };
    } });`;
  const { add, say, log } = await startHost({
    engine: `data:text/javascript,${encodeURIComponent(forgetful)}`,
  });
  const id =
    await add(`print("load") sideporch.on_message(function() marked = true while true do end end)
    sideporch.on_message(function() print(marked) end)`);
  await say("go");
  expect(log(id)).toEqual(["load", "line 1: stopped: the script ran too long", "load", "nil"]);
});

test("events before a save go to the old script, and those after it to the new", async () => {
  const { host, id, send, reached, open, posts, scripts } = await stuckHost();
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => void vi.useRealTimers());
  send("stuck", "1");
  await reached;
  const saved = scripts.update(id, { source: echo("new ") });
  await expect.poll(() => host.status(id).state, patiently).toBe("loading");
  send("2");
  open();
  await saved;
  await host.idle();
  expect(posts()).toEqual(["stuck", "1", "new 2"]);
});

test("events that a failed load leaves are recorded, and do not hide its error", async () => {
  const { host, id, send, reached, open, scripts, log } = await stuckHost();
  send("stuck");
  await reached;
  const saved = scripts.update(id, { source: "error('broken')" });
  await expect.poll(() => host.status(id).state, patiently).toBe("loading");
  send("orphan");
  open();
  await saved;
  await host.idle();
  expect(log(id).at(-1)).toBe("refused: the automation is switched off or failed to load");
  expect(scripts.get(id).lastError).toBe("line 1: broken");
});

test("a full queue refuses events, and records that", async () => {
  const { host, chat, id, send, reached, log } = await stuckHost();
  send("stuck");
  await reached;
  const message = { ...chat.messages[0]!, text: "x".repeat(2 ** 20) };
  const deliveries = Array.from({ length: 40 }, () => host.dispatch({ type: "message", message }));
  expect(deliveries.flatMap((it) => it.refused)).toEqual(Array(9).fill(id));
  await expect
    .poll(() => log(id), patiently)
    .toEqual([
      "refused: the automation's queue is full",
      "refused 8 more: the automation's queue is full",
    ]);
});

test("a chat that is slow for one automation does not hold up another", async () => {
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  class SlowChat extends MemoryChat {
    override post(message: Omit<Message, "id">) {
      return message.text.startsWith("slow")
        ? (released.then(() => super.post(message)) as never)
        : super.post(message);
    }
  }
  const { host, chat, add, posts } = await startHost({ chat: new SlowChat() });
  await Promise.all([add(echo("slow ")), add(echo("quick "))]);
  for (const text of ["1", "2"]) chat.say(ada, "general", text);
  await expect.poll(posts, patiently).toEqual(["quick 1", "quick 2"]);
  release();
  await host.idle();
  expect(posts().slice(2)).toEqual(["slow 1", "slow 2"]);
});

test("a locked database holds up only those that write", async () => {
  const { host, chat, directory, add, posts } = await startHost();
  await add(echo("writer ", `sideporch.set("key", m.text)`));
  await add(echo("reader ", `sideporch.get("key")`));
  const other = new Sqlite(join(directory, "automations.db"));
  other.exec("BEGIN EXCLUSIVE");
  chat.say(ada, "general", "1");
  await expect.poll(posts, patiently).toEqual(["reader 1"]);
  other.exec("ROLLBACK");
  await host.idle();
  expect(posts()).toEqual(["reader 1", "writer 1"]);
});

test("timers fire on time, follow the server's zone and are not made up", async () => {
  const { host, add, scripts } = await startHost();
  vi.useFakeTimers({
    now: new Date("2027-06-01T08:59:45Z"),
    toFake: ["setTimeout", "clearTimeout", "Date", "performance"],
  });
  onTestFinished(() => void vi.useRealTimers());
  const id = await add(`
    sideporch.every(10, function(...) print(select("#", ...)) end)
    sideporch.cron("0 9 * * *", function() print("nine") end)`);
  const after = async (ms: number) => {
    vi.advanceTimersByTime(ms);
    await host.idle();
    return scripts
      .runs(id)
      .map((run) => `${run.trigger} ${run.output}`)
      .reverse();
  };
  expect(await after(9_999)).toEqual([]);
  expect(await after(1)).toEqual(["timer 0"]);
  expect(await after(5_000)).toEqual(["timer 0", "cron nine"]);
  await host.store.configure({ timeZone: "Atlantic/Cape_Verde" });
  expect((await after(3_600_000)).slice(2)).toEqual(["timer 0", "cron nine"]);
  await host.close();
});

test("a call has 15 seconds, even inside the string library, but HTTP waits are free", async () => {
  const { host, chat, send, reached, open, posts, add, say, log, scripts } = await stuckHost();
  send("stuck");
  await reached;
  const id = await add(`sideporch.on("message", { channel = "side" }, function(m)
    pcall(string.find, m.text, (".-"):rep(30) .. "b") print("done") end)`);
  chat.say(ada, "side", "a".repeat(60));
  await expect.poll(() => scripts.runs(id)[0]?.duration_us, patiently).toBeGreaterThanOrEqual(15e6);
  open();
  await host.idle();
  expect(posts()[0]).toBe("stuck");
  await say("b", "side");
  expect(log(id)).toEqual(["line 2: stopped: the script ran too long (over 15 seconds)", "done"]);
});

test("closing finishes accepted work, and a restart keeps data and the last error", async () => {
  const first = await startHost();
  const id = await first.add(`sideporch.on_message(function()
    sideporch.set("n", (sideporch.get("n") or 0) + 1) error("noted") end)`);
  await expect(startHost({ directory: first.directory })).rejects.toMatchObject({
    code: "DIRECTORY_IN_USE",
  });
  for (let i = 0; i < 50; i++) first.chat.say(ada, "general", "count");
  await first.host.close();
  const { scripts } = await startHost({ directory: first.directory });
  expect([scripts.data(id).get("n"), scripts.get(id).lastError]).toEqual(["50", "line 2: noted"]);
});

test("a host follows what another connection saves", async () => {
  const { directory, posts } = await startHost();
  const store = openStore(directory);
  await store.scripts.create({ name: "New", source: `sideporch.post("general", "loaded")` });
  await store.close();
  await expect.poll(posts, patiently).toEqual(["loaded"]);
});

test("a test run uses a copy of the data, and a simulation the real thing", async () => {
  const { host, add, scripts, posts } = await startHost();
  const source = echo(
    "",
    `sideporch.set("n", (sideporch.get("n") or 0) + 1) m.text = sideporch.get("n")`,
  );
  const id = await add(source);
  await host.simulate(id, { kind: "message" });
  await host.idle();
  const report = await host.test({ source, automationId: id, trigger: { kind: "message" } });
  expect(report.log).toEqual(["→ post in #general: 2"]);
  expect([posts(), scripts.data(id).get("n"), scripts.runs(id)[0]?.trigger]).toEqual([
    ["1"],
    "1",
    "run",
  ]);
});

test("settings reach the script, and a required one blocks switching on", async () => {
  const { scripts, log } = await startHost();
  const { id } = await scripts.create({
    name: "Set",
    enabled: false,
    source: `print(tostring(sideporch.setting("n")), sideporch.setting("to"))`,
    settings: [
      { name: "n", type: "number", default: 2 },
      { name: "to", type: "channel", required: true },
    ],
  });
  await expect(scripts.update(id, { enabled: true })).rejects.toThrow("Set to before switching");
  await expect(scripts.update(id, { settingValues: { to: "nowhere" } })).rejects.toThrow(
    "no public channel",
  );
  await expect(scripts.update(id, { settingValues: { n: "3" } })).rejects.toThrow(
    "n must be a finite number",
  );
  await scripts.update(id, { enabled: true, settingValues: { to: "#side", n: 3 } });
  await scripts.update(id, { settingValues: { n: null } });
  expect(log(id)).toEqual(["3.0\tside", "2.0\tside"]);
});

test("saved data has a total, which deleting frees", async () => {
  const { add, log } = await startHost();
  const id = await add(`
    local value, count = ("x"):rep(65536), 0
    while pcall(sideporch.set, count, value) do count = count + 1 end
    print(count, select(2, pcall(sideporch.set, count, value)))
    sideporch.set(0) sideporch.set(count, value)`);
  expect(log(id)).toEqual(["1023\tscript:4: sideporch.set: an automation can save at most 64 MB"]);
});
