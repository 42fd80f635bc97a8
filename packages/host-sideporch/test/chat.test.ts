import { MemoryChat, type Message } from "@tidelock/host-sideporch";
import { describe, expect, test } from "vitest";
import { ada, startHost } from "./support.js";

const bob = { kind: "person", name: "Bob", username: "bob" } as const;

test("filters pick the handlers, which run in order and apart", async () => {
  const { host, chat, add, log } = await startHost();
  const id = await add(`
    local function on(event, filter, name) sideporch.on(event, filter, function() print(name) end) end
    sideporch.on("message", { channel = "#side" }, function(m) m.text = "changed" error("first", 0) end)
    sideporch.on("message", { channel = "side" }, function(m) print(m.text) end)
    on("message", { user = "@ADA", thread = true }, "ada in a thread")
    on("message", { pattern = "^%d+$" }, "digits")
    on("message", { emoji = "tada" }, "never")
    on("reaction", { emoji = ":tada:", pattern = "42" }, "tada")
    on("member_joined", { thread = false }, "never")
    on("member_joined", { pattern = "" }, "never")
    on("message_changed", { pattern = "%" }, "never")`);
  chat.say(bob, "side", "intact");
  const root = chat.say(ada, "general", "42");
  chat.say(bob, "general", "reply", root.id);
  chat.say(ada, "general", "reply", root.id);
  chat.react(root.id, "eyes", bob);
  chat.react(root.id, "tada", bob);
  chat.join(bob);
  chat.update(root.id, { text: "43" });
  await host.idle();
  expect(log(id)).toEqual([
    ...["line 3: first", "intact", "digits", "ada in a thread", "tada"],
    "malformed pattern (ends with '%')",
  ]);
  expect(host.dispatch({ type: "message_deleted", message: root })).toEqual({
    accepted: [],
    refused: [],
  });
});

test("bots and former members have no username", async () => {
  const { host, chat, add, log } = await startHost();
  const id = await add(
    `sideporch.on_message(function(m) print(m.author, m.username, m.is_bot, m.thread_id) end)`,
  );
  chat.say({ kind: "bot", name: "CI" }, "general", "built");
  const message = { id: 9, channel: chat.channels[0]!, text: "", threadId: null as never };
  host.dispatch({ type: "message", message: { ...message, author: { kind: "removed" } } });
  await host.idle();
  expect(log(id)).toEqual(["CI\tnil\ttrue\tnil", "Former member\tnil\tfalse\tnil"]);
});

test("a click reaches only the automation that posted the button", async () => {
  const { host, chat, add, log } = await startHost();
  const onClick = `sideporch.on("button", function(click)
    sideporch.update(click.message, click.label .. " " .. click.value, { buttons = {} }) end)`;
  await add(
    `${onClick} sideporch.post("#GENERAL", "Well?", { buttons = { { label = "Yes", value = "y" } } })`,
  );
  const other = await add(onClick);
  await host.idle();
  chat.click(1, "Yes", ada);
  await host.idle();
  expect(chat.messages).toMatchObject([{ text: "Yes y", buttons: [] }]);
  expect(log(other)).toEqual([]);
});

test("actions keep their order and survive a later error; their failures are logged", async () => {
  const { chat, add, say, scripts } = await startHost();
  const root = chat.say(ada, "general", "root");
  const elsewhere = chat.say(ada, "side", "elsewhere");
  const reply = chat.say(ada, "general", "reply", root.id);
  const id = await add(`sideporch.on_message(function(message)
    sideporch.post("general", ("x"):rep(10001), { thread = ${reply.id} })
    sideporch.post("nowhere", "a")
    sideporch.post("general", "a", { thread = ${elsewhere.id} })
    sideporch.update(message, "mine now")
    sideporch.react({ id = 999, channel_id = 1 }, "tada")
    sideporch.react(message, "no_such_emoji")
    sideporch.react(message, "thumbsup") sideporch.react(message, "thumbsup")
    error("late")
  end)`);
  await say("go");
  expect(chat.messages.slice(3)).toMatchObject([
    { text: "go", reactions: [{ emoji: "thumbsup" }] },
    { text: "x".repeat(10_000), threadId: root.id },
  ]);
  expect(
    scripts
      .runs(id)
      .filter((run) => run.trigger === "action")
      .map((run) => run.error)
      .reverse(),
  ).toEqual([
    "sideporch.post: no public channel with that name",
    "sideporch.post: the thread was not found",
    "sideporch.update: automations can only change their own messages",
    "sideporch.react: no such message",
    "sideporch.react: there is no emoji named no_such_emoji",
  ]);
});

test("a port that reports an automation's post as a bot's starts no loop", async () => {
  class CarelessChat extends MemoryChat {
    override post(message: Omit<Message, "id">) {
      const isOurs = message.author.kind === "automation";
      return super.post(isOurs ? { ...message, author: { kind: "bot", name: "Bot" } } : message);
    }
  }
  const { host, chat, add, say } = await startHost({ chat: new CarelessChat() });
  await add(`sideporch.on_message(function(message) sideporch.post("general", "echo") end)`);
  await say("hello");
  expect(chat.messages).toHaveLength(2);
  const late = { ...chat.messages[1]!, author: ada };
  expect(host.dispatch({ type: "message", message: late }).accepted).toEqual([]);
});

describe("commands", () => {
  test("answer privately, then say what failed", async () => {
    const { chat, add, log } = await startHost();
    const id = await add(`sideporch.command("try", function(command)
      for _ = 1, tonumber(command.text) do sideporch.respond(command, "ok") end end)`);
    expect(await chat.type(ada, "general", "/try 0")).toEqual([]);
    expect(await chat.type(ada, "general", "/try 21")).toEqual([
      ...Array(20).fill("ok"),
      "The `/try` command failed: line 2: stopped: too many responses in one run",
    ]);
    expect(await chat.type(ada, "general", "/unknown")).toBeUndefined();
    expect(chat.messages.map((it) => it.text)).toEqual(["/unknown"]);
    expect(log(id)[0]).toBe("/try 0 by @Ada");
  });

  test("belong to the lowest id that is running", async () => {
    const { host, chat, add, log, scripts } = await startHost();
    const source = (name: string) =>
      `sideporch.command("who", function(c) sideporch.respond(c, "${name}") end)`;
    const [first, second] = [await add(source("first"), "First"), await add(source("second"))];
    expect(await chat.type(ada, "general", "/who")).toEqual(["first"]);
    expect(log(second)).toEqual(["/who is already registered by First"]);
    await scripts.update(first, { enabled: false });
    expect(await chat.type(ada, "general", "/who")).toEqual(["second"]);
    expect(host.commands()).toEqual([
      { name: "who", description: "", usage: "", automationId: second },
    ]);
  });
});

describe("webhooks", () => {
  const summary = async (response: Response) => [
    response.status,
    response.headers.get("content-type"),
    await response.text(),
  ];
  const plain = "text/plain; charset=utf-8";

  test("hand the script the request", async () => {
    const { add, hook, log } = await startHost();
    const id = await add("sideporch.on_webhook(function(request) return { json = request } end)");
    const headers = { "X-One": "1", cookie: "session", "x-wide": "é" };
    const response = await hook(id, "/a%20b/c?x=1&x=2", {
      method: "PUT",
      headers,
      body: '{"a":[]}',
    });
    expect(await response.json()).toEqual({
      ...{ method: "PUT", path: "/a b/c", query: { x: "2" }, body: '{"a":[]}', json: { a: [] } },
      headers: { "x-one": "1", "content-type": "text/plain;charset=UTF-8" },
    });
    expect(log(id)).toEqual(["PUT /a b/c"]);
  });

  test("turn what it returns into a response", async () => {
    const { add, hook, log } = await startHost();
    const id =
      await add(`local answers = { nil, "hi", { status = 201, body = "<p>", content_type = "text/html" },
      { status = 204, body = "x" }, { status = 99 }, 5, ("x"):rep(256 * 1024 + 1), { content_type = "a\\nb" } }
      sideporch.on_webhook(function(request) return answers[tonumber(request.query.n)] end)`);
    const responses = [];
    for (let n = 1; n <= 8; n++) responses.push(await summary(await hook(id, `?n=${n}`)));
    expect(responses).toEqual([
      [204, null, ""],
      [200, plain, "hi"],
      [201, "text/html", "<p>"],
      [204, null, ""],
      ...Array(4).fill([500, plain, "The automation failed."]),
    ]);
    expect(log(id).slice(4)).toEqual([
      "webhook response: status must be between 200 and 599",
      "webhook response: return nil, a string, or a table",
      "webhook response: the body is too large",
      "webhook response: content_type is not a header value",
    ]);
  });

  test("refuse what no script can take", async () => {
    const { host, add, hook, scripts } = await startHost();
    const id = await add("");
    expect(await summary(await hook(id))).toEqual([
      404,
      plain,
      "This automation has no webhook handler.",
    ]);
    const { webhookToken } = await scripts.update(id, {
      source: "sideporch.on_webhook(function() end)",
    });
    const post = async (bytes: number) =>
      (await hook(id, "", { method: "POST", body: "x".repeat(bytes) })).status;
    expect([await post(256 * 1024), await post(256 * 1024 + 1)]).toEqual([204, 413]);
    await scripts.replaceToken(id);
    const stale = await host.webhook(
      new Request(`http://localhost/hooks/automations/${webhookToken}`),
    );
    expect(await summary(stale)).toEqual([404, plain, "No automation has this webhook URL."]);
    await scripts.update(id, { enabled: false });
    expect((await hook(id)).status).toBe(503);
  });
});
