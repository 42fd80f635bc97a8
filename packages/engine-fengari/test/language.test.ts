import fc from "fast-check";
import { expect, test } from "vitest";
import { Float } from "@tidelock/core";
import { evaluate, hasNativeLua, printedByNativeLua, runtime, runtimeWith } from "./run.js";

// Stock Fengari gets each of these wrong.
test.each([
  [`"\\n" < "a", "\\1\\35" < "\\18\\3"`, "true true"],
  [`({ ["\\1\\35"] = 1 })["\\18\\3"]`, "nil"],
  ["1e15, -0.0, 1 / 0, 1e-5, 2 ^ 53", "1e+15 -0.0 inf 1e-05 9.007199254741e+15"],
  ["1 ^ (0 / 0), (-1) ^ math.huge, 1 / math.floor(-0.0)", "1.0 1.0 inf"],
  ["(function(x) return ~x end)(2.0)", "-3"],
  [`tonumber("12", 2), tonumber(" -ff ", 16), tonumber("1 1", 10)`, "nil -255 nil"],
  [`("a"):find("a*%f[a]")`, "1 0"],
  [
    `("%.0f %.2f %g %G %#x %3c"):format(2.5, 0.125, 1e5, 1e-10, 255, 65)`,
    "2 0.12 100000 1E-10 0xff   A",
  ],
  [`("%4s"):format("é"), #("%.1s"):format("\\255\\254")`, "  é 1"],
  [
    `select(2, pcall(string.char, 1, 256))`,
    "bad argument #2 to 'string.char' (value out of range)",
  ],
  [`table.unpack(setmetatable({ 7 }, { __len = error }), 1, 1)`, "7"],
  ["ipairs({})({ [math.mininteger] = 7 }, math.maxinteger)", "-2147483648 7"],
  [`("ab"):rep(3, "-"), ("ab"):rep(1, "-"), (""):rep(3, "-")`, "ab-ab-ab ab --"],
])("%s", async (expression, printed) => {
  const { output, error } = await runtime.run(`print(${expression})`);
  expect(error).toBeUndefined();
  expect(output[0].text.replaceAll("\t", " ")).toBe(printed);
});

test.skipIf(!hasNativeLua)("numbers are written as native Lua writes them", async () => {
  const numbers = fc.oneof(
    fc.double({ noNaN: true, noDefaultInfinity: true }),
    fc.tuple(fc.integer({ min: -9999, max: 9999 }), fc.nat(8)).map(([n, bits]) => n / 2 ** bits),
    fc.tuple(fc.integer(), fc.integer({ min: -14, max: 9 })).map(([n, places]) => n * 10 ** places),
  );
  const formats = fc.stringMatching(/^%[-0]?[+ ]?#?(1[0-9])?(\.1?[0-9])?[eEfgG]$/);
  const integerFormats = fc.stringMatching(
    /^%[-0]?([+ ]?[1-9]?(\.[0-9])?d|#?[1-9]?(\.[0-9])?[oxX])$/,
  );
  const lines = [
    ...fc
      .sample(fc.tuple(formats, numbers), { seed: 1, numRuns: 3000 })
      .map(([format, n]) => `("${format}"):format(${n.toExponential()}), ${n.toExponential()}`),
    ...fc
      .sample(fc.tuple(integerFormats, fc.nat()), { seed: 1, numRuns: 1000 })
      .map(([format, n]) => `("${format}"):format(${n})`),
  ];
  const source = lines.map((line) => `print(${line})`).join("\n");
  const { output } = await runtime.run(source, { limits: { outputLines: Infinity } });
  expect(output.map(({ text }) => text)).toEqual(printedByNativeLua(source));
});

test("a host integer past 32 bits arrives as the same float, or is refused", async () => {
  const host = await runtimeWith({ api: { now: () => 1_700_000_000_000, id: () => 2n ** 60n } });
  const { values } = await host.run("return math.type(now()), now(), pcall(id)");
  expect(values).toEqual([
    "float",
    new Float(1_700_000_000_000),
    false,
    expect.stringContaining("does not fit in 32 bits"),
  ]);
});

test("a seed gives its own sequence and leaves other states unseeded", async () => {
  const seeded = (seed) => evaluate(`math.randomseed(${seed}) return math.random(), math.random()`);
  expect(await seeded(1)).toEqual(await seeded(1));
  expect(await seeded(1)).not.toEqual(await seeded(2));
  const afterSeeding = async () => (await seeded(1), evaluate("return math.random()"));
  expect(await afterSeeding()).not.toEqual(await afterSeeding());
});

test("math.random is even", async () => {
  const [counts] = await evaluate(`math.randomseed(7)
    local counts = { 0, 0, 0, 0, 0, 0 }
    for _ = 1, 60000 do local n = math.random(6) counts[n] = counts[n] + 1 end
    return counts`);
  for (const count of counts) expect(Math.abs(count - 10_000)).toBeLessThan(400);
});

test("the main chunk is the main thread", async () => {
  const source = `return select(2, coroutine.running()), coroutine.isyieldable(), pcall(coroutine.yield)`;
  expect(await evaluate(source)).toEqual([
    true,
    false,
    false,
    "attempt to yield from outside a coroutine",
  ]);
});

test("errors and yields leave every kind of caller", async () => {
  const source = `local function fail() error("no", 0) end
    local function tail() return error("no", 0) end
    local raised = {}
    for _, caller in ipairs({
      fail, tail, function() return pcall(pcall, error) and fail() end,
      function() return setmetatable({}, { __index = tail }).x end,
      function() for _ in tail do end end,
      function() table.sort({ 1, 2 }, function() pcall(fail) fail() end) end,
      function() coroutine.yield() return ("a"):gsub(".", fail) end,
      function() select(2, xpcall(fail, function() return fail end))() end,
    }) do
      local step = coroutine.wrap(function() return select(2, pcall(caller)) end)
      raised[#raised + 1] = step() or step()
    end
    local yielding = coroutine.wrap(function()
      local sum = setmetatable({}, { __add = coroutine.yield }) + 1
      return sum, pcall(coroutine.yield)
    end)
    yielding() yielding("sum")
    return raised, yielding("last")`;
  expect(await evaluate(source)).toEqual([Array(8).fill("no"), "sum", true, "last"]);
});
