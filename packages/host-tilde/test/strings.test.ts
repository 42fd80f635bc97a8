import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { engines, start } from "./setup.js";

const library = `
  local function all(s, pattern, init)
    local found = {}
    for a, b in s:gmatch(pattern, init) do found[#found + 1] = { a, b } end
    return found
  end
  local more = {
    gmatch = all,
    gsubFunction = function(s, pattern, most)
      return s:gsub(pattern, function(a, b) return a ~= "a" and "<" .. a .. (b or "") .. ">" end, most)
    end,
    gsubTable = function(s, pattern) return s:gsub(pattern, { a = 1, [""] = "-", [2] = "two" }) end,
    compare = function(a, b) return #(a .. b), a .. b, a < b, a == b end,
  }
  commands.register("try", function(name, ...)
    local results = table.pack(pcall(more[name] or string[name], ...))
    if results[1] then return table.unpack(results, 2, results.n) end
    return "failed", results[2]:match("malformed.*") or results[2]:match("bad argument #%d")
  end)`;

// Each stand-in has the classes of its character, and they sort in the same order.
const standIns: Record<string, string> = { v: "é", y: "ж", "~": "€" };
const widen = <T>(value: T): T =>
  JSON.parse(JSON.stringify(value), (_, item) =>
    typeof item === "string" && !/^(malformed|bad)/.test(item)
      ? item.replace(/[vy~]/g, (char) => standIns[char])
      : item,
  );

const stringOf = (parts: string[], maxLength: number) =>
  fc.array(fc.constantFrom(...parts), { maxLength, size: "max" }).map((list) => list.join(""));
const letters = [..."vvyy~aab1 (),\0"];
const subject = fc
  .tuple(stringOf(letters, 4), fc.oneof(stringOf(letters, 6), stringOf(letters, 50)))
  .map(([before, after]) => `${before}v${after}`);
const pattern = stringOf(
  [
    ..."vy~a..()[]^$*+-?%",
    ...["%a", "%A", "%w+", "%s", "%S*", "%p", "%l", "%u", "%g", "%c", "%d", "%v", "%1", "%2", "()"],
    ...["(.)", "(.-)", "(%a*)", "[v-~]", "[^a-v]", "[%sy]", "[]v]", "[v-]", "%bvy", "%bvv", "%b()"],
    ...["%f[%a]", "%f[^v]", "%f[%z]"],
  ],
  5,
);
const position = fc.integer({ min: -12, max: 12 });
const replacement = stringOf(["y", "a", "%0", "%1", "%2", "%%", "%"], 3);
const template = fc.constantFrom("%s", "%8s", "%-8s|", "%.3s", "%%%6.2s", "%.s", "%q", "%5d");

const calls = fc.oneof(
  fc.tuple(fc.constantFrom("sub", "byte"), subject, position, position),
  fc.tuple(fc.constantFrom("len", "reverse", "lower"), subject),
  fc.tuple(fc.constant("find"), subject, pattern, position, fc.boolean()),
  fc.tuple(
    fc.constantFrom("find", "match", "gmatch", "gsubFunction", "gsubTable"),
    subject,
    pattern,
  ),
  fc.tuple(fc.constantFrom("match", "gmatch", "gsubFunction"), subject, pattern, position),
  fc.tuple(fc.constant("gsub"), subject, pattern, replacement),
  fc.tuple(fc.constant("gsub"), subject, pattern, replacement, position),
  fc.tuple(
    fc.constant("format"),
    template,
    subject.map((text) => text.replaceAll("\0", "")),
  ),
  fc.tuple(
    fc.constantFrom("sub", "find", "match", "gsub", "rep"),
    subject,
    fc.constantFrom<unknown>(1, 1.5, "2", " 0x2 ", "", "a", true, {}),
    fc.constantFrom<unknown>(1, 1.5, "3", false, {}),
  ),
);

const units = fc.string({ unit: fc.constantFrom(..."aé\0日", "\ud83d", "\ude00", "\uffff") });

describe.each(Object.entries(engines))("on %s", (name, engine) => {
  async function stringLibrary() {
    const { host } = await start(library, { engine: engine() });
    return async (...args: unknown[]) => {
      const outcome = await host.runCommand("try", ...args);
      if (outcome.status !== "ok") throw new Error(JSON.stringify(outcome));
      return [...outcome.values];
    };
  }

  test("text beyond ASCII behaves as the VM's own library treats ASCII stand-ins", async () => {
    const call = await stringLibrary();
    const property = fc.asyncProperty(calls, async ([method, ...args]) => {
      const expected = await call(method, ...args);
      const actual = await call(method, ...widen(args));
      const show = (values: unknown[]) =>
        method === "byte" ? String.fromCharCode(...(values as number[])) : values;
      expect(JSON.stringify(show(actual))).toBe(JSON.stringify(widen(show(expected))));
    });
    await fc.assert(property, { seed: 6, numRuns: name === "wasmoon" ? 6_000 : 1_000 });
  });

  test("any units join, compare and slice as JavaScript's do", async () => {
    const call = await stringLibrary();
    const property = fc.asyncProperty(units, units, fc.nat(6), async (a, b, cut) => {
      expect(await call("compare", a, b)).toEqual([(a + b).length, a + b, a < b, a === b]);
      expect(await call("sub", a, cut + 1)).toEqual([a.slice(cut)]);
      expect(await call("reverse", a)).toEqual([a.split("").reverse().join("")]);
      expect(await call("char", ...a.split("").map((unit) => unit.charCodeAt(0)))).toEqual([a]);
    });
    await fc.assert(property, { seed: 6, numRuns: 200 });
  });

  test.each([
    [`("éß"):upper(), ("ÉЖ"):lower(), ("naïve café"):match("%a+ (%a+)")`, "ÉSS éж café"],
    [`("%4s|"):format(setmetatable({}, { __tostring = function() return "é" end }))`, "   é|"],
    [
      `#string.pack("<i2", -2), string.pack("B", 233) == "é", string.unpack("<Bs1", "é\\1ü")`,
      "2 true 233 ü 4",
    ],
    [`(pcall(string.pack, "z", "日"))`, "false"],
    [`"--[[\\233" .. '"\\xe9', --[=[ ' ]=] "\\z  \\xE9\\65"`, '--[[é"é éA'],
    [
      `load(("return '\\\\233'"):gmatch("."))() == "é", load("return x", "", "t", { x = 1 })()`,
      "true 1",
    ],
    [
      `pcall(function() return ("é"):sub({}) end)`,
      "false init.lua:1: bad argument #2 to 'sub' (number expected, got table)",
    ],
    [
      `pcall(function() return ("é"):gsub(".", { ["é"] = {} }) end)`,
      "false init.lua:1: invalid replacement value (a table)",
    ],
    [
      `pcall(function() return ("%d"):format("x") end)`,
      /^Lua: false init.lua:1: bad argument .* to 'format'/,
    ],
    [
      `pcall(function() local s = string.char(-1) end)`,
      /^Lua: false init.lua:1: bad argument #1 to 'char'/,
    ],
    [
      `pcall(function() local s = string.rep("x", {}) end)`,
      /^Lua: false init.lua:1: bad argument #2 to 'rep'/,
    ],
  ])("print(%s)", async (expression, expected) => {
    const { log } = await start(`print(${expression})`, { engine: engine() });
    expect(log).toEqual([
      typeof expected === "string" ? `Lua: ${expected}` : expect.stringMatching(expected),
    ]);
  });

  test("long strings stay right while many others pass through the library", async () => {
    const { log } = await start(
      `local text, lines = ("é😀 " .. ("x"):rep(3000) .. "\\n"):rep(200), 0
       for line in text:gmatch("[^\\n]+") do
         lines = lines + 1
         for i = 1, 5 do assert(#(line .. lines .. i) == 3005 + #tostring(lines)) end
         if lines % 50 == 0 then collectgarbage() end
       end
       print(lines, text:gsub("😀", "é") == ("éé " .. ("x"):rep(3000) .. "\\n"):rep(200))`,
      { engine: engine() },
    );
    expect(log).toEqual(["Lua: 200 true"]);
  });

  test("two long strings that differ only at the end can be walked side by side", async () => {
    const { log } = await start(
      `local start, same = ("é"):rep(1000):rep(1000), 0
       local a, b = start .. "a", start .. "b"
       for i = 1, 20000 do if a:byte(-i) == b:byte(-i) then same = same + 1 end end
       print(same)`,
      { engine: engine() },
    );
    expect(log).toEqual(["Lua: 19999"]);
  });

  test.each([
    ["a plain search", `local s = ("é"):rep(400000) s:find(s:sub(200000) .. "b", 1, true)`],
    ["a large set", `("é"):rep(400000):find("[" .. ("ü"):rep(50000) .. "]")`],
    ["a balance", `("é"):rep(400000):find("%béü")`],
    ["a back reference", `("é"):rep(400000):find("(.*)%1b")`],
    ["empty replacements", `("é"):rep(400000):gsub("", ("%0"):rep(100000))`],
  ])("the time backstop holds in %s", async (_, source) => {
    const { errors } = await start(source, { engine: engine(), backstops: { timeMs: 300 } });
    expect(errors).toMatchObject([{ limit: "time" }]);
  });
});
