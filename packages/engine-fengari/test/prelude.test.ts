import { expect, test } from "vitest";
import { runtimeWith, valuesOf } from "./run.js";

const runtime = await runtimeWith({
  api: { later: async (value) => value },
  prelude: `local intrinsics = ...
    list = intrinsics.markList
    string.upper = intrinsics.guardAscii(string.upper, function(s) return later("wide"), s end)
    intrinsics.setWideLength(function(s) return later(utf8.len(s)) end)
    local count = 0
    function counter() count = count + 1 return count end`,
});

test("the intrinsics choose by ASCII, and their slow paths may wait", async () => {
  const result = await runtime.run(
    `return #"abc", #"é日", rawlen("é"), ("a"):upper(), ("é"):upper()`,
  );
  expect(valuesOf(result)).toEqual([3, 2, 2, "A", "wide", "é"]);
});

test("a long string is searched for wide characters once", async () => {
  const source = `local s = ("a"):rep(15e6) for _ = 1, 1e5 do local _ = #s end`;
  expect((await runtime.run(source)).status).toBe("ok");
});

test("a marked list stays an array, with no metatable", async () => {
  const result = await runtime.run("return list({}), {}, getmetatable(list({}))");
  expect(valuesOf(result)).toEqual([[], {}, undefined]);
});

test("states share the prelude's code and none of its values", async () => {
  await runtime.run("counter()");
  expect(valuesOf(await runtime.run("return counter()"))).toEqual([1]);
});

test.each([
  ["x = = 1", /unexpected symbol/],
  ["error('broken')", /broken/],
  ["early()", /a prelude cannot call early while it loads/],
])("the prelude `%s` is refused", async (prelude, message) => {
  await expect(runtimeWith({ prelude, api: { early() {} } })).rejects.toThrow(message);
});
