import { Float, t, type Type, type Value } from "@tidelock/core";

// Sideporch takes a number for a string and a numeric string for a number, as Lua's library does.

type LuaNumber = number | bigint | Float;

function isNumber(value: Value): value is LuaNumber {
  return typeof value === "number" || typeof value === "bigint" || value instanceof Float;
}

/** As Lua's `tostring` writes it, which for a float is C's `%.14g`. */
function luaText(value: LuaNumber): string {
  if (typeof value === "bigint" || (Number.isSafeInteger(value) && !Object.is(value, -0))) {
    return String(value);
  }
  const number = Number(value);
  if (!Number.isFinite(number)) return plainText(number).toLowerCase();
  const [digits, exponent] = number.toExponential(13).split("e").map(Number) as [number, number];
  if (exponent < -4 || exponent >= 14) {
    return `${digits}e${exponent < 0 ? "-" : "+"}${String(Math.abs(exponent)).padStart(2, "0")}`;
  }
  const rounded = Number(number.toPrecision(14));
  return Number.isInteger(rounded)
    ? `${plainText(number === 0 ? number : rounded)}.0`
    : `${rounded}`;
}

/** As `print` and `set` write a value: a float with all its digits, and `3.0` as `3`. */
export function plainText(value: LuaNumber | boolean): string {
  if (Object.is(value, -0)) return "-0";
  return String(value).replace("Infinity", "inf");
}

function fromNumbers<T>(type: Type<T>): Type<T> {
  return { ...type, read: (value) => type.read(isNumber(value) ? luaText(value) : value) };
}

function fromStrings<T>(type: Type<T>): Type<T> {
  const isNumeric = (value: Value): boolean =>
    typeof value === "string" && /^\s*[-+.\d][^bo]*$/i.test(value) && !Number.isNaN(+value);
  return { ...type, read: (value) => type.read(isNumeric(value) ? Number(value) : value) };
}

export const text = fromNumbers(t.string);
export const bytes = fromNumbers(t.bytes);
export const number = fromStrings(t.number);
export const integer = fromStrings(t.integer);

/** Any number, or NaN for one that is not finite. */
export const anyNumber: Type<number> = {
  ...number,
  read: (value) => (isNumber(value) ? Number(value) : number.read(value)),
};

/** Scripts may keep fields of their own in the tables that they pass. */
export const lenient = { otherFields: "ignore" } as const;
