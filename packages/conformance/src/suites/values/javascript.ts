import type { Scenario } from "../../scenario/scenario.js";
import { exactly } from "../../verify.js";

function cannotLeave(id: string, what: string, value: string, message: RegExp): Scenario {
  return {
    id: `out-of-script/${id}`,
    behaviour: `${what} is refused with an error that says why, and none of its code runs.`,
    run: { javascript: `const trap = () => note("ran");\nsame(${value})` },
    expect: { error: { message, line: 2 }, noted: [] },
  };
}

const loneSurrogates = ["\ud83c", "a\udf31b", `${"é".repeat(50)}\ud83c`];
const bigInts = [0n, -1n, 2n ** 31n, -(2n ** 31n) - 1n, 2n ** 64n, -(7n ** 200n)];

export const javaScript: Scenario[] = [
  cannotLeave("getter", "An object with a getter", "{ get size() { trap() } }", /'size'.*getter/),
  cannotLeave(
    "array-getter",
    "An array with a getter",
    "Object.defineProperty([1], 0, { get: trap })",
    /'0'.*getter/,
  ),
  cannotLeave("proxy", "A proxy", "new Proxy({}, { get: trap, ownKeys: trap })", /Proxy/),
  cannotLeave("symbol", "A symbol", "[Symbol()]", /symbol/),
  cannotLeave("date", "A date", "Object.assign(new Date(0), { toJSON: trap })", /Date/),
  cannotLeave("promise", "A promise that was not awaited", "Promise.resolve(1)", /await/),
  {
    id: "out-of-script/own-enumerable",
    behaviour:
      "An object arrives as its own enumerable fields with text keys, and a hole as undefined.",
    run: {
      javascript: `
        class Plant { #secret = 1; name = "kale"; [Symbol()] = 2; gone = 3; grow() {} }
        const plant = Object.defineProperty(new Plant(), "hidden", { value: 4 });
        delete plant.gone;
        return [plant, [1, , 3]];`,
    },
    expect: { values: exactly([{ name: "kale" }, [1, undefined, 3]]) },
  },
  {
    id: "into-script/runs-no-code",
    behaviour:
      "Copying a value in runs none of the script's code, whatever built-ins it has changed.",
    input: { size: [1], bytes: Uint8Array.of(2), map: new Map([[3, 4]]) },
    run: {
      javascript: `
        const trap = () => note("ran");
        for (const key of ["size", 0]) Object.defineProperty(Object.prototype, key, { set: trap });
        Map.prototype.set = Map = Uint8Array = Array = trap;
        const { size, bytes, map } = input();
        return size[0] + bytes[0] + map.get(3);`,
    },
    expect: { values: [7], noted: [] },
  },
  {
    id: "round-trip/lone-surrogates",
    behaviour: "Strings with half of a surrogate pair come back from a script unchanged.",
    input: loneSurrogates,
    run: { javascript: "return same(input())" },
    expect: { values: [exactly(loneSurrogates)] },
  },
  {
    id: "round-trip/bigints",
    behaviour: "A bigint of any size stays a bigint, with every digit.",
    input: bigInts,
    run: { javascript: "return [same(input()), input().join()]" },
    expect: { values: [exactly(bigInts), bigInts.join()] },
  },
];
