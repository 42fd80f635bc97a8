import { checkSyntax, sideporchDefinitions } from "@tidelock/host-sideporch";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { engine, printed, tryOut } from "./support.js";

const fengari = new URL("../../engine-fengari/dist/index.js", import.meta.url);

test("refuses calls in Sideporch's words", async () => {
  const refusals = {
    'on, "typo", print': /^sideporch.on: unknown event `typo`; use message, /,
    'on, "message", { chanel = "x" }, print': /^sideporch.on: unknown filter `chanel`; use channel/,
    'on, "message", nil, print': /^sideporch.on: argument 2 .* but is missing/,
    'on, "message", {}': /^sideporch.on: the last argument must be a function$/,
    "on_webhook, print": /^sideporch.on_webhook: a script can have only one webhook handler$/,
    "every, 9.9, print": /^sideporch.every: use at least 10 seconds$/,
    'cron, "* * *", print': /^sideporch.cron: `\* \* \*` needs five fields: /,
    'cron, "@daily", { timezone = "Mars/Base" }, print': /^sideporch.cron: unknown time zone `Mars/,
    'command, "9 lives", print': /^sideporch.command: `9 lives` is not a command name; /,
    'command, " /Ping ", print': /^sideporch.command: \/ping is registered twice$/,
    'post, "general", "  "': /^sideporch.post: the text is empty$/,
    'reply, { channel_id = 1 }, ""': /^sideporch.reply: the text is empty$/,
    'post, "a", "b", { buttons = { { value = "x" } } }': /^every button needs a label$/,
    'post, "a", "b", { buttons = { { label = "x", style = "red" } } }':
      /^button style is "primary"/,
    'react, { id = 1, channel_id = 1 }, " :: "': /^sideporch.react: name an emoji$/,
    'respond, {}, "hi"': /^sideporch.respond only works in a command handler$/,
    'set, "key", {}': /^sideporch.set: save tables with sideporch.json.encode$/,
    'post, "general", "\\xff"': /is bytes that are not UTF-8 text$/,
  };
  const calls = Object.keys(refusals).map((call) => `try(sideporch.${call})`);
  const setUp = `sideporch.on_webhook(print) sideporch.command("ping", print)`;
  expect(await printed([setUp, ...calls].join("\n"))).toEqual(
    Object.values(refusals).map((pattern) => expect.stringMatching(pattern)),
  );
});

test("bounds handlers and timers, and takes them only while loading", async () => {
  expect(
    await printed(`
      for _ = 1, 1000 do sideporch.on_message(print) end try(sideporch.on_message, print)
      for _ = 1, 100 do sideporch.every(10, print) end try(sideporch.every, 10, print)`),
  ).toEqual([
    "sideporch.on_message: a script can have at most 1,000 handlers",
    "sideporch.every: a script can have at most 100 timers",
  ]);
  const late = await tryOut(`sideporch.every(10, function() sideporch.on_message(print) end)`, {
    trigger: { kind: "timer" },
  });
  expect(late.error).toBe("line 1: handlers can only be registered while the script loads");
});

test("logs actions, and takes numbers and strings for each other", async () => {
  expect(
    await printed(
      `
      local message = { id = "7", channel_id = 1, channel = "general", mine = print }
      sideporch.post("#general", 3.0, { thread = 4, buttons = { { label = " Yes " }, { label = 2 } } })
      sideporch.reply(message, 1e15)
      sideporch.update(message, nil, { buttons = {} })
      sideporch.react(message, " :tada: ")
      sideporch.set(1, 3.0) sideporch.set("flag", true) sideporch.set("gone", 1) sideporch.set("gone")
      print(sideporch.get("1"), sideporch.get("flag"), sideporch.get("gone"))
      print(3.0, 0.1 + 0.2, math.mininteger, nil, setmetatable({}, { __tostring = function() return "T" end }))
      print(math.type(sideporch.now()), math.type(sideporch.setting("n")), sideporch.setting("constructor"))`,
      { settings: { n: 3 } },
    ),
  ).toEqual([
    "→ post in #general (thread 4): 3.0 [Yes] [2]",
    "→ post in #general (thread 7): 1e+15",
    "→ update message 7: (same text)",
    "→ react :tada: to message 7",
    "3\ttrue\tnil",
    "3\t0.30000000000000004\t-9223372036854775808\tnil\tT",
    "integer\tfloat\tnil",
  ]);
});

test("writes a number that is given for a string as Lua does", async () => {
  const numbers = fc.sample(fc.double({ noNaN: true }), { seed: 5, numRuns: 80 });
  const literals = [...numbers, 0.0001, 1e14, 99999999999999.9, 123456.789].map((n) =>
    n.toExponential(),
  );
  const log =
    await printed(`for _, n in ipairs({ ${literals.join(",").replaceAll("Infinity", "1/0")}, -0.0 }) do
    sideporch.set(n, "x") if not sideporch.get(tostring(n)) then print(tostring(n)) end end`);
  expect(log).toEqual([]);
});

test("keeps 200 log lines of 2,000 characters", async () => {
  const log = await printed(`for _ = 1, 300 do print(("😀"):rep(2001)) end`);
  expect(log).toEqual([...Array(200).fill("😀".repeat(2000)), "… more output was dropped"]);
});

test("what is kept of a huge string does not keep the rest alive", async () => {
  const report = await tryOut(`
    local padding = (" "):rep(6000000)
    for i = 1, 200 do print(padding) sideporch.command("a-rather-long-name" .. i .. padding, print) end`);
  expect(report).toMatchObject({ error: null, log: { length: 200 } });
});

describe("libraries", () => {
  const libraries = {
    once: "loads = (loads or 0) + 1 return { name = ... }",
    empty: "",
    ping: "require 'pong'",
    pong: "require 'ping'",
    broken: "\nerror('first\\nsecond')",
    garbled: "\n\nx = = 1",
  };

  test("run once, in the script's globals", async () => {
    const source = `print(require("once").name, require("once") == require("once"), loads, require("empty"))
      try(require, "absent") try(require, "ping")`;
    expect(await printed(source, { libraries })).toEqual([
      "once\ttrue\t1\ttrue",
      "require: there is no library named `absent`",
      "pong.lua:1: require: `ping` requires itself through other libraries",
    ]);
  });

  test.each([
    ["broken", "broken.lua:2: first"],
    ["garbled", "garbled.lua:3: unexpected symbol near '='"],
  ])("place an error of %s in its own file", async (name, error) => {
    expect(await tryOut(`require "${name}"`, { libraries })).toMatchObject({ ok: false, error });
  });

  test("show their exports, whatever those hold", async () => {
    const report = await tryOut(
      "local M = { co = coroutine.create(print), 1 } M.__index = M return M",
    );
    expect(report).toMatchObject({ ok: true, exports: ["__index", "co"] });
  });
});

describe("JSON", () => {
  test.each([engine, fengari])("round-trips on %s", async (engine) => {
    const log = await printed(
      `local json = sideporch.json
      print(json.encode({ b = 1, a = { 1.0, -0.0, 1e300, 0 / 0, json.null }, ["😀"] = {}, ["\\u{FF5E}"] = json.array() }))
      print(json.encode(json.decode('{"__proto__":[],"n":null,"f":2.0,"s":"\\\\u0000é"}')))
      local list = json.decode("[1]") list[1] = nil print(json.encode(list), json.encode({ 1, nil, 3 }))
      print(json.decode("null") == json.null, json.null and "truthy", json.encode(nil))`,
      { engine },
    );
    expect(log).toEqual([
      '{"a":[1.0,-0.0,1e300,null,null],"b":1,"～":[],"😀":{}}',
      '{"__proto__":[],"f":2.0,"n":null,"s":"\\u0000é"}',
      "[]\t[1,null,3]",
      "true\ttruthy\tnull",
    ]);
  });

  test("keeps any document, with 64-bit integers exact", async () => {
    const documents = fc.sample(fc.jsonValue({ stringUnit: "binary" }), { seed: 7, numRuns: 150 });
    const data = Object.fromEntries(documents.map((it, i) => [i + 1, JSON.stringify(it)]));
    const log = await printed(
      `local json = sideporch.json
      for i = 1, 150 do print(json.encode(json.decode(sideporch.get(i)))) end
      print(json.encode(json.decode("[9223372036854775807,9223372036854775808]")))`,
      { data },
    );
    expect(log.at(-1)).toBe("[9223372036854775807,9.223372036854776e18]");
    expect(log.slice(0, -1).map((it) => JSON.parse(it))).toEqual(
      Object.values(data).map((it) => JSON.parse(it)),
    );
  });

  test("refuses what is not JSON", async () => {
    const log = await printed(`local json = sideporch.json
      local cycle = {} cycle.self = cycle
      for _, value in ipairs({ { 1, name = 2 }, { [5] = 1 }, print, "\\xff", cycle }) do try(json.encode, value) end
      for _, text in ipairs({ "", "[1,]", "1 2", "// c\\n1", "01", '"\\t"', ("["):rep(129) }) do try(json.decode, text) end
      print(#json.decode(("["):rep(128) .. ("]"):rep(128)))`);
    expect(log).toEqual([
      "sideporch.json.encode: a table cannot mix list items and named keys",
      "sideporch.json.encode: the keys of an object must be UTF-8 strings",
      "sideporch.json.encode: a function cannot be written as JSON",
      "sideporch.json.encode: a string is not UTF-8",
      expect.stringContaining("contains itself"),
      ...Array(6).fill(expect.stringMatching(/^sideporch.json.decode: .* at line 1 column \d$/)),
      "sideporch.json.decode: the text is nested more than 128 deep",
      "1",
    ]);
  });

  test("stops a table whose shared parts would expand without end", async () => {
    const report = await tryOut(
      "local t = {} for _ = 1, 60 do t = { t, t } end sideporch.json.encode(t)",
    );
    expect(report.error).toBe("line 1: stopped: the script used too much memory");
  });
});

describe("secrets", () => {
  const value = 'tok/en"+with a tail that runs on for more than forty characters\nand a line';
  const secrets = { TOKEN: value, TINY: "abc" };

  test("are hidden before any cut, and in their usual encodings", async () => {
    const data = {
      1: encodeURIComponent(value),
      2: Buffer.from(`user:${value}`).toString("base64"),
      3: Buffer.from(value).toString("hex"),
    };
    const report = await tryOut(
      `local token = sideporch.secret("TOKEN")
      print(("x"):rep(1986) .. token, sideporch.secret("TINY"))
      print(sideporch.json.encode({ token }), sideporch.secret("TINY"), sideporch.secret("NONE"))
      print(sideporch.get(1), sideporch.get(2), sideporch.get(3))
      print(select(2, pcall(sideporch.every, "Bearer " .. token)))
      sideporch.post("general", token, { buttons = { { label = token } } })
      error(token)`,
      { secrets, data },
    );
    expect(report.error).toBe("line 7: [secret TOKEN]");
    expect(report.log).toEqual([
      `${"x".repeat(1986)}[secret TOKEN]`,
      '["[secret TOKEN]"]\tabc\tnil',
      expect.stringMatching(/^\[secret TOKEN]\tdXNlcjp\[secret TOKEN].{0,3}\t\[secret TOKEN]$/),
      expect.stringMatching(/but is "Bearer \[secret TOKEN]"$/),
      "→ post in #general: [secret TOKEN] [[secret TOKEN]]",
    ]);
  });

  test("are hidden in answers", async () => {
    const source = `local token = sideporch.secret("TOKEN")
      sideporch.on_webhook(function() return { json = { token } } end)
      sideporch.command("tell", function(command) sideporch.respond(command, token) end)`;
    const hook = await tryOut(source, { secrets, trigger: { kind: "webhook" } });
    const command = await tryOut(source, { secrets, trigger: { kind: "command", text: "/tell" } });
    expect([hook.response?.body, ...command.responses]).toEqual([
      '["[secret TOKEN]"]',
      "[secret TOKEN]",
    ]);
  });
});

describe("test runs", () => {
  const source = `
    local function show(table) print(sideporch.json.encode(table)) end
    for event in ("message message_changed message_deleted reaction button member_joined channel_created"):gmatch("%S+") do
      sideporch.on(event, show)
    end
    sideporch.command("go", { usage = "WHERE" }, show)
    sideporch.on_webhook(show)`;
  const message = { id: 1, channel_id: 1, channel: "general", is_bot: false };
  const who = { user: "Test Person", username: "test" };

  test.each([
    [
      { kind: "message", text: "hi" },
      { ...message, event: "message", text: "hi", author: "Test Person", username: "test" },
    ],
    [
      { kind: "message_deleted", author: "Bo" },
      expect.objectContaining({ event: "message_deleted", author: "Bo" }),
    ],
    [
      { kind: "reaction", added: false },
      {
        ...{ ...who, event: "reaction_removed", emoji: "thumbsup", added: false },
        message: { ...message, text: "", author: "Someone", username: "someone" },
      },
    ],
    [
      { kind: "button", value: "yes" },
      expect.objectContaining({ ...who, value: "yes", label: "yes" }),
    ],
    [{ kind: "member_joined" }, { ...who, event: "member_joined" }],
    [
      { kind: "channel_created" },
      { ...who, event: "channel_created", channel: "new-channel", channel_id: 2 },
    ],
    [
      { kind: "command", text: "/Go  far away " },
      {
        ...who,
        name: "go",
        text: "far away",
        args: ["far", "away"],
        channel: "general",
        channel_id: 1,
      },
    ],
    [
      { kind: "webhook", path: "x", body: "[1]" },
      {
        method: "POST",
        path: "/x",
        query: {},
        headers: { "content-type": "application/json" },
        body: "[1]",
        json: [1],
      },
    ],
  ] as const)("fire %j", async (trigger, table) => {
    const report = await tryOut(source, { trigger });
    expect(report).toMatchObject({ ok: true, called: 1 });
    expect(JSON.parse(report.log.at(-1)!)).toEqual(table);
  });

  test("run each schedule once, and stop at an error", async () => {
    const report = await tryOut(
      `\uFEFF#!/usr/bin/lua\r
      sideporch.every("60.5", function() print("a") end)\r
      sideporch.cron("@daily", { timezone = "Asia/Tokyo" }, function() error("b") end)\r
      sideporch.every(10, function() print("c") end)`,
      { trigger: { kind: "timer" } },
    );
    expect(report).toMatchObject({ ok: false, error: "line 3: b", log: ["a"], called: 2 });
    expect(report.triggers.schedules).toEqual([
      "every 60 seconds",
      "cron @daily (Asia/Tokyo)",
      "every 10 seconds",
    ]);
  });

  test("need a Lua engine, named by its module", async () => {
    const quickjs = new URL("../../engine-quickjs/dist/index.js", import.meta.url);
    await expect(tryOut("", { engine: quickjs })).rejects.toThrow(
      /are Lua, and the engine quickjs runs javascript/,
    );
    await expect(tryOut("", { engine: {} as URL })).rejects.toThrow(/name the engine's module/);
    await expect(tryOut("", { engine: "no-such-engine" })).rejects.toMatchObject({
      code: "INVALID_ENGINE",
    });
    expect(await tryOut("", { engine: "@tidelock/engine-fengari" })).toMatchObject({ ok: true });
  });
});

test("a syntax check marks the token in UTF-16 units", async () => {
  expect(await checkSyntax({ engine, source: "error('not run')" })).toEqual([]);
  expect(await checkSyntax({ engine, source: "x = 1\r\ny = '😀' then" })).toMatchObject([
    { severity: "error", line: 2, column: 10, end_column: 14, start: 16, end: 20 },
  ]);
});

test("the definitions name everything that a script has", async () => {
  const names = await printed(`
    local function walk(path, table)
      for key, value in pairs(table) do
        if type(value) == "table" then walk(path .. "." .. key, value) else print(path .. "." .. key) end
      end
    end
    walk("sideporch", sideporch)`);
  expect(names).toHaveLength(24);
  for (const name of names) expect(sideporchDefinitions()).toMatch(new RegExp(`${name}[( ]`));
});
