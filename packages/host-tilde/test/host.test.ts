import { setTimeout as sleep } from "node:timers/promises";
import { hostFunction, t, type Engine, type ScriptFunction } from "@tidelock/core";
import { wasmoon } from "@tidelock/engine-wasmoon";
import { createTildeHost, type TildeHost } from "@tidelock/host-tilde";
import { describe, expect, expectTypeOf, test, vi } from "vitest";
import { folderOf, start, write } from "./setup.js";

const eventually = (check: () => void) => vi.waitFor(check, { timeout: 20_000, interval: 5 });

describe("events", () => {
  test("handlers run in order; one removed is skipped and one added waits", async () => {
    const { host, log } = await start(`
      local second
      local first = events.on("e", function()
        print("first", events.off(second))
        events.on("e", function() print("late") end)
      end)
      second = events.on("e", function() print("second") end)
      events.on("e", function() print("third", events.off(first)) end)`);
    await host.emit("e");
    await host.emit("e");
    expect(log).toEqual(["Lua: first true", "Lua: third true", "Lua: third false", "Lua: late"]);
  });

  test("each handler gets its own copy of the payload as it was emitted", async () => {
    const { host, log } = await start(`
      for _ = 1, 2 do events.on("e", function(e) print(e.n, e["😀"][1]) e.n = 0 end) end`);
    const payload = { n: 1, "😀": ["🎉"] };
    const done = host.emit("e", payload);
    payload.n = 2;
    await done;
    expect(log).toEqual(["Lua: 1 🎉", "Lua: 1 🎉"]);
  });

  test("an undeclared name is refused on both sides", async () => {
    const events = { saved: t.record({ file: t.string }) };
    const { host, errors } = await start(`events.on("svaed", print)`, {
      events,
      allowUndeclaredEvents: false,
    });
    expect(errors[0].message).toMatch(/init.lua:1: .*one of "script_error", "saved".*"svaed"/);
    await expect(host.emit("svaed")).rejects.toThrow('unknown event "svaed"; declared are saved');
    expectTypeOf<TildeHost<typeof events>["emit"]>().toBeCallableWith("saved", { file: "a" });
  });

  test("a payload that cannot cross is the program's error, and the host goes on", async () => {
    const { host, log } = await start(`events.on("e", function(e) print(e) end)`);
    const cycle: unknown[] = [];
    cycle.push(cycle);
    await expect(host.emit("e", new Date() as never)).rejects.toThrow(/Date/);
    await expect(host.emit("e", cycle as never)).rejects.toThrow(/contains itself/);
    await host.emit("e", 1);
    expect(log).toEqual(["Lua: 1"]);
  });
});

describe("commands and keys", () => {
  const double = hostFunction(
    { description: "Doubles.", params: [["text", t.string]], returns: t.string },
    async (text) => text + text,
  );

  test("both sides run each other's commands", async () => {
    const { host } = await start(
      `commands.register("both", function(a) return commands.double(a), commands.run("double", "é") end)`,
      { commands: { double } },
    );
    expect(await host.runCommand("both", "😀")).toEqual({ status: "ok", values: ["😀😀", "éé"] });
    expect(await host.runCommand("double", "a")).toEqual({ status: "ok", values: ["aa"] });
    expect(await host.runCommand("double", 1)).toMatchObject({ status: "error" });
    expect(await host.runCommand("run")).toEqual({ status: "unknown" });
    expect(host.commands).toEqual([{ name: "double", description: "Doubles." }, { name: "both" }]);
  });

  test("a key has one spelling, and its last binding counts", async () => {
    const { host, log, errors } = await start(`
      local function say() print("said") end
      keys.bind("Shift+Ctrl+K", say) keys.bind("ctrl+shift+k", say)
      keys.bind("G", say) keys.bind("G", "later") keys.bind("ctrl++", "missing")
      commands.register("later", function() print("later") end)`);
    expect(host.keys).toEqual(["ctrl+shift+k", "G", "ctrl++"]);
    await host.pressKey("CTRL+shift+k");
    await host.pressKey("G");
    expect(await host.pressKey("g")).toEqual({ status: "unknown" });
    expect(log).toEqual(["Lua: said", "Lua: later"]);
    await host.pressKey("ctrl++");
    expect(errors).toMatchObject([{ unit: "key", message: "there is no command named 'missing'" }]);
  });

  test.each([
    [`commands.register("double", print)`, /program already has a command named 'double'/],
    [`commands.run("nothing")`, /no command named 'nothing'/],
    [`keys.bind("crtl+k", print)`, /the modifiers are ctrl, alt, shift, meta/],
    [`commands.register(("x"):rep(501), print)`, /1 to 500 characters/],
    [`timers.after(-1, print)`, /seconds, 0 or more/],
    [`timers.every(0, print)`, /seconds above 0/],
    [`timers.after(0 / 0, print)`, /seconds/],
  ])("%s is an error at the script's line", async (source, message) => {
    const { errors } = await start(source, { commands: { double } });
    expect(errors).toMatchObject([{ file: "init.lua", line: 1, message }].map(withPattern));
  });

  function withPattern(error: { message: RegExp }) {
    return { ...error, message: expect.stringMatching(error.message) };
  }
});

describe("the program's functions", () => {
  test("may await the host without a deadlock", async () => {
    const { host, log } = await start(
      `events.on("saved", function() print("saved") end)
       commands.register("go", function() app.save() app.notify() print("done") end)`,
      {
        modules: {
          app: {
            save: async () => {
              await sleep(1);
              await host.emit("saved");
              await host.idle();
            },
            notify: () => host.emit("saved"),
          },
        },
      },
    );
    await host.runCommand("go");
    await host.idle();
    expect(log).toEqual(["Lua: done", "Lua: saved", "Lua: saved"]);
  });

  test("may keep a script's function until the next load", async () => {
    const kept: ScriptFunction[] = [];
    const keep = hostFunction({ params: [["f", t.callback()]] }, (f) => void kept.push(f));
    const { host } = await start(
      `local function f(n) return (n or 0) + 1 end keep(f) jobs.add(f)`,
      { modules: { keep } },
    );
    await host.idle();
    expect(await host.call(kept[0], 1)).toEqual({ status: "ok", values: [2] });
    await host.reload();
    expect(await host.call(kept[0], 1)).toEqual({ status: "unknown" });
  });

  test("cannot make script_error loop by emitting for its handler", async () => {
    const { host, errors } = await start(
      `events.on("e", error) events.on("script_error", function() again() end)`,
      { modules: { again: () => void host.emit("e") } },
    );
    await host.emit("e");
    await host.idle();
    expect(errors).toHaveLength(2);
  });
});

describe("jobs and timers", () => {
  test("a job that requeues itself starves neither the event loop nor events", async () => {
    const { host, log } = await start(`
      local function again() jobs.add(again) end
      again()
      events.on("e", function() print("heard") end)`);
    await sleep(20);
    await host.emit("e");
    expect(log).toEqual(["Lua: heard"]);
  });

  test("finished jobs let go of their functions", async () => {
    const { host, log } = await start(
      `local function again(n)
         local ballast = ("x"):rep(1000)
         if n == 0 then print("done") else jobs.add(function() again(n - 1, ballast) end) end
       end
       again(120000)`,
      { backstops: { memoryBytes: 2 ** 20 } },
    );
    await host.idle();
    expect(log).toEqual(["Lua: done"]);
  });

  test.each([
    [`jobs.add(f)`, "queued jobs and commands"],
    [`timers.after(1e9, f)`, "timers"],
    [`events.on("e" .. i, f)`, "handlers"],
    [`commands.register("c" .. i, f)`, "commands"],
    [`keys.bind("k" .. i, f)`, "keys"],
  ])("%s is bounded", async (call, what) => {
    const { errors } = await start(`local function f() end for i = 1, 10001 do ${call} end`);
    expect(errors).toMatchObject([
      { message: `init.lua:1: scripts cannot have more than 10000 ${what}` },
    ]);
  });

  test("timers repeat, survive an error, and can be cancelled even when due", async () => {
    const { log, errors } = await start(
      `timers.after(1e9, function() print("far too soon") end)
       local due = timers.after(0, function() print("cancelled") end)
       pause()
       print(timers.cancel(due), timers.cancel(due))
       local turns, id = 0, nil
       id = timers.every(0.005, function()
         turns = turns + 1
         if turns < 3 then error("boom") end
         timers.cancel(id)
         timers.after(0.03, function() print(turns) end)
       end)`,
      { modules: { pause: () => sleep(20) } },
    );
    await eventually(() => expect(log.at(-1)).toBe("Lua: 3"));
    expect(log.filter((line) => line.startsWith("Lua"))).toEqual(["Lua: true false", "Lua: 3"]);
    expect(errors).toHaveLength(2);
  });

  test("a delay is in seconds", async () => {
    const startedAt = performance.now();
    const { log } = await start(`timers.after(0.3, print)`);
    await eventually(() => expect(log).toHaveLength(1));
    expect(performance.now() - startedAt).toBeGreaterThan(290);
  });
});

describe("the log", () => {
  test("one unit's output is cut", async () => {
    const { log } = await start(`for i = 1, 5000 do print(i) end`);
    expect(log.slice(999)).toEqual(["Lua: 1000", expect.stringMatching(/logged too much/)]);
  });

  test("many units are held to a rate, and errors still get through", async () => {
    const startedAt = performance.now();
    const { host, log } = await start(`
      for _ = 1, 200 do jobs.add(function() for i = 1, 1000 do print(i) end end) end
      jobs.add(function() error("seen") end)`);
    await host.idle();
    expect(log.length).toBeLessThan(10_100 + (performance.now() - startedAt));
    expect(log).toContainEqual(expect.stringMatching(/scripts log too fast/));
    expect(log.at(-1)).toMatch(/script_error in job: init.lua:3: seen/);
  });

  test("a script can neither steer the terminal nor forge an entry", async () => {
    const { log } = await start(String.raw`print("\27[2J\ra\n[error] b")`);
    expect(log).toEqual(["Lua: \\x1b[2J\\x0da\n  [error] b"]);
  });
});

describe("loading", () => {
  const busy = `
    events.on("e", function() print("old") end) commands.register("c", print) keys.bind("k", print)
    timers.every(0.001, function() print("old") end)
    local function again() print("old") jobs.add(again) end again()
    leftover = true`;

  test("a reload leaves nothing behind", async () => {
    const { host, folder, log } = await start(busy);
    write(folder, { "init.lua": `print(leftover)` });
    await host.reload();
    await host.emit("e");
    await sleep(20);
    expect(log.at(-1)).toBe("Lua: nil");
    expect([host.commands, host.keys]).toEqual([[], []]);
  });

  test("close ends a waiting unit and all that is queued, without an error", async () => {
    const { host, log, errors } = await start(
      `${busy} commands.register("hang", function() hang() end)`,
      {
        modules: { hang: () => new Promise(() => {}) },
      },
    );
    void host.runCommand("hang");
    await sleep(20);
    await host.close();
    const lines = log.length;
    await host.emit("e");
    await host.reload();
    await sleep(20);
    expect([log.length, errors]).toEqual([lines, []]);
  });

  test("a lost state is loaded again, but not for ever", async () => {
    const engine = wasmoon();
    // No script loses its state on purpose, so this engine reports that every failure did.
    const fragile: Engine = {
      manifest: engine.manifest,
      async prepare(environment) {
        const template = await engine.prepare(environment);
        const open = () => {
          const state = template.open();
          const call = state.call.bind(state);
          state.call = async (...args) => ({ ...(await call(...args)), stateLost: true });
          return state;
        };
        return { open };
      },
    };
    const { host, log } = await start(`print("load") jobs.add(error)`, { engine: fragile });
    await host.idle();
    expect(log.filter((line) => line === "Lua: load")).toHaveLength(4);
    expect(log.at(-1)).toMatch(/stay off until the next reload/);
  });

  const javaScript = { ...wasmoon(), manifest: { name: "quickjs", language: "javascript" } };
  test.each([
    [{ engine: javaScript }, "Tilde scripts are Lua, but the engine quickjs runs javascript"],
    [{ folder: undefined }, /scripts folder/],
    [{ onlog: 1 }, /unknown option "onlog"/],
    [{ backstops: { time: 1 } }, /unknown backstop "time"/],
    [{ backstops: { timeMs: 0 } }, /timeMs/],
    [{ config: { enabled: "no" } }, /scripting.enabled must be true or false/],
    [{ modules: { log: {} } }, /module cannot be named "log"/],
    [{ commands: { run: {} } }, /command cannot be named "run"/],
  ])("options %o are refused", async (options, message) => {
    const all = { engine: wasmoon(), folder: folderOf(), ...options };
    await expect(createTildeHost(all as never)).rejects.toThrow(message);
  });
});
