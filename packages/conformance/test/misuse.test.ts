// What core does with the embedder's mistakes. None of it depends on the engine.
import { getEventListeners } from "node:events";
import { createRuntime, defaultLimits, hostFunction, TidelockError } from "@tidelock/core";
import { wasmoon } from "@tidelock/engine-wasmoon";
import { describe, expect, test } from "vitest";
import brokenEngine from "./support/broken-engine.js";

const engine = wasmoon();
const runtime = await createRuntime({ engine });

async function expectRefusal(act, code, message) {
  const error = await (async () => act())().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(TidelockError);
  expect(error).toMatchObject({ code, message: expect.stringMatching(message) });
}

test("the default limits are the documented ones", () => {
  expect(runtime.limits).toEqual(defaultLimits);
  expect(defaultLimits).toEqual({
    instructions: 10_000_000,
    timeMs: 5_000,
    memoryBytes: 64 * 2 ** 20,
    stringBytes: 16 * 2 ** 20,
    outputLines: 1_000,
    outputBytes: 2 ** 20,
    sourceBytes: 4 * 2 ** 20,
  });
});

test("Infinity lifts every limit, and undefined leaves one as it is", async () => {
  const all = (value) => Object.fromEntries(Object.keys(defaultLimits).map((key) => [key, value]));
  const lifted = await createRuntime({ engine, limits: all(Infinity) });
  expect(await lifted.run("print(1) return 2")).toMatchObject({
    values: [2],
    output: [{ text: "1" }],
  });
  expect((await createRuntime({ engine, limits: all(undefined) })).limits).toEqual(defaultLimits);
});

describe.each([
  ["createRuntime", (policy) => createRuntime({ engine, ...policy })],
  ["runtime.run", (policy) => runtime.run("", policy)],
  ["runtime.check", (policy) => runtime.check("", policy)],
  ["runtime.open", (policy) => runtime.open(policy)],
  ["sandbox.run", (policy) => runtime.open().run("", policy)],
  ["sandbox.callWith", (policy) => runtime.open().callWith(policy, undefined)],
])("%s", (_, use) => {
  test.each([
    [{ limits: { instructions: 0 } }, "INVALID_LIMIT", /limits\.instructions.*at least 1.*is 0/],
    [{ limits: { timeMs: -1 } }, "INVALID_LIMIT", /limits\.timeMs/],
    [{ limits: { timeMs: NaN } }, "INVALID_LIMIT", /is NaN/],
    [{ limits: { memoryBytes: 1.5 } }, "INVALID_LIMIT", /whole number/],
    [{ limits: { memoryBytes: "16MiB" } }, "INVALID_LIMIT", /is "16MiB"/],
    [{ limits: { stringBytes: null } }, "INVALID_LIMIT", /is null/],
    [{ limits: { outputLines: -1 } }, "INVALID_LIMIT", /at least 0/],
    [{ limits: { timeout: 5 } }, "INVALID_LIMIT", /unknown limit "timeout".*timeMs/],
    [{ limits: 1000 }, /^INVALID_/, /limits/],
    [{ quotas: { posts: -1 } }, "INVALID_LIMIT", /quotas\.posts/],
    [{ quotas: { time: 1 } }, "INVALID_LIMIT", /cannot be named "time"/],
    [{ capabilities: "network" }, "INVALID_OPTION", /list of names/],
    [{ capabilities: { network: true } }, "INVALID_OPTION", /list of names/],
    [{ timeMs: 5 }, "INVALID_OPTION", /unknown option "timeMs"/],
  ])("refuses %o", (policy, code, message) =>
    expectRefusal(() => use(policy), expect.stringMatching(code), message),
  );
});

const loop = {};
loop.self = loop;

test.each([
  ["no engine", { engine: undefined }, "INVALID_OPTION", /needs an engine/],
  ["an engine's factory", { engine: wasmoon }, "INVALID_OPTION", /wasmoon\(\)/],
  ["an api that is a class instance", { api: new Map() }, "INVALID_API", /plain objects/],
  ["an api that contains itself", { api: loop }, "INVALID_API", /nested/],
  ["a constant that cannot cross", { api: { epoch: new Date(0) } }, expect.any(String), /Date/],
  [
    "a quota that is not set",
    { api: { post: hostFunction({ quota: "posts" }, () => {}) } },
    "INVALID_API",
    /post spends "posts"/,
  ],
  [
    "a prelude that calls the host",
    { api: { f() {} }, prelude: "f()" },
    "INVALID_OPTION",
    /cannot call f/,
  ],
])("createRuntime refuses %s", (_, options, code, message) =>
  expectRefusal(() => createRuntime({ engine, ...options }), code, message),
);

test("a limit that the engine cannot enforce is refused until it is lifted", async () => {
  const partial = brokenEngine("declines-memory");
  await expectRefusal(() => createRuntime({ engine: partial }), "UNSUPPORTED_LIMIT", /memoryBytes/);
  const lifted = await createRuntime({ engine: partial, limits: { memoryBytes: Infinity } });
  expect((await lifted.run("return 1")).values).toEqual([1]);
  await expectRefusal(
    () => lifted.open({ limits: { memoryBytes: 1e6 } }),
    "UNSUPPORTED_LIMIT",
    /memoryBytes/,
  );
});

test.each([undefined, 42, ["return 1"]])("a source that is %j is refused", (source) =>
  expectRefusal(() => runtime.run(source), "INVALID_VALUE", /string or a Uint8Array/),
);

test("a source in UTF-16 is an error that says how to save it", async () => {
  const { error } = await runtime.run(Buffer.from("\uFEFFreturn 1", "utf16le"));
  expect(error.message).toMatch(/UTF-16.*UTF-8/);
});

test("what is not a script's function cannot be called, and the sandbox goes on", async () => {
  const sandbox = runtime.open();
  for (const callback of [undefined, "print", () => 1, {}]) {
    await expectRefusal(() => sandbox.call(callback), "INVALID_FUNCTION", /not a function/);
  }
  expect((await sandbox.run("return 1")).values).toEqual([1]);
});

test("an output listener that throws stops the unit, rejects, and spares the sandbox", async () => {
  const sandbox = runtime.open();
  const failure = new Error("disk full");
  const onOutput = () => {
    throw failure;
  };
  await expect(sandbox.run("pcall(print, 1) ran = true", { onOutput })).rejects.toBe(failure);
  expect((await sandbox.run("return ran")).values).toEqual([undefined]);
});

test("a sandbox that has lost its state says so, and refuses further work", async () => {
  const losing = brokenEngine("loses-state");
  const sandbox = (await createRuntime({ engine: losing, limits: { instructions: 100 } })).open();
  expect(await sandbox.run("while true do end")).toMatchObject({ stateLost: true });
  expect(sandbox.lost).toBe(true);
  await expectRefusal(() => sandbox.run(""), "STATE_LOST", /open another/);
});

test("a unit leaves no listener on the caller's signal", async () => {
  const waiting = await createRuntime({ engine, api: { wait: async () => {} } });
  const { signal } = new AbortController();
  await waiting.run("wait()", { signal });
  expect(getEventListeners(signal, "abort")).toEqual([]);
});

test.each([-100, NaN])("spending %d of a quota is refused, and earns nothing", async (amount) => {
  const api = {
    refund() {
      this.spend("posts", amount);
    },
    post() {
      this.spend("posts");
    },
  };
  const limited = await createRuntime({ engine, api, quotas: { posts: 1 } });
  const result = await limited.run("print(pcall(refund)) post() post()");
  expect(result.output[0].text).toBe(`false\tscript:1: cannot spend ${amount} posts`);
  expect(result.limit).toBe("posts");
});

test("an API constant that cannot cross is refused by name", async () => {
  const api = { app: { releases: [{ at: new Date() }] } };
  await expectRefusal(
    () => createRuntime({ engine, api }),
    "INVALID_API",
    /app.releases: a host Date/,
  );
});
