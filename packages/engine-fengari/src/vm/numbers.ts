// Numbers as C's library treats them, for 32-bit integers.
import { tickBytes } from "./meter.js";

const conversion = /%([-+ #0]*)(\d*)(?:\.(\d*))?([a-zA-Z])/;

const SPACE = 0x20;
const LUA_FLOAT_DIGITS = 14;

/** How Lua writes a float, before it adds `.0` to a whole one. */
export function formatNumber(value: number): string {
  const shortest = String(value);
  const isPlain = Math.abs(value) >= 1e-4 && Math.abs(value) < 1e14;
  if (isPlain && shortest.length <= LUA_FLOAT_DIGITS) return shortest;
  return (
    (isNegative(value) ? "-" : "") + floatDigits(Math.abs(value), "g", LUA_FLOAT_DIGITS, false)
  );
}

/** Formats the one numeric conversion in `format`. */
export function sprintf(format: string, value: number): string {
  return format.replace(
    conversion,
    (_, flags: string, width: string, places: string | undefined, letter: string) => {
      const precision = places === undefined ? undefined : Number(places);
      const kind = letter.toLowerCase();
      const isFloat = "efg".includes(kind);
      const isSigned = isFloat || "di".includes(kind);
      const alternate = flags.includes("#");

      let prefix = "";
      if (!isSigned) prefix = alternate && kind === "x" && value !== 0 ? "0x" : "";
      else if (isNegative(value)) prefix = "-";
      else prefix = flags.includes("+") ? "+" : flags.includes(" ") ? " " : "";

      const magnitude = isSigned ? Math.abs(value) : value >>> 0;
      let digits = isFloat
        ? floatDigits(magnitude, kind, precision ?? 6, alternate)
        : integerDigits(magnitude, kind, precision ?? 1, alternate);

      const padsWithZeros = isFloat ? Number.isFinite(value) : precision === undefined;
      if (flags.includes("-")) digits = digits.padEnd(Number(width) - prefix.length);
      else if (flags.includes("0") && padsWithZeros)
        digits = digits.padStart(Number(width) - prefix.length, "0");
      const text = (prefix + digits).padStart(Number(width));
      return letter === kind ? text : text.toUpperCase();
    },
  );
}

/** Formats `%s` or `%c`, given as character codes. Widths count bytes. */
export function formatBytes(format: readonly number[], bytes: Uint8Array): Uint8Array {
  const [, flags, width, places, letter] = conversion.exec(String.fromCharCode(...format))!;
  const shown = places === undefined || letter === "c" ? bytes : bytes.subarray(0, Number(places));
  if (shown.length >= Number(width)) return shown;
  const padded = new Uint8Array(Number(width)).fill(SPACE);
  padded.set(shown, flags!.includes("-") ? 0 : padded.length - shown.length);
  return padded;
}

/** For `tonumber` with a base. It wraps on overflow, as Lua's does. */
export function parseInteger(bytes: Uint8Array, base: number): number | null {
  tickBytes(bytes.length);
  let at = skipSpaces(bytes, 0);
  const sign = String.fromCharCode(bytes[at] ?? 0);
  if (sign === "-" || sign === "+") at++;
  const start = at;
  let value = 0;
  for (let digit; (digit = digitValue(bytes[at] ?? 0)) < base; at++)
    value = (value * base + digit) | 0;
  if (at === start || skipSpaces(bytes, at) < bytes.length) return null;
  return sign === "-" ? -value | 0 : value;
}

/** JavaScript gives NaN for these powers of 1 and -1, and C gives 1. */
export function power(base: number, exponent: number): number {
  return base === 1 || (base === -1 && Math.abs(exponent) === Infinity) ? 1 : base ** exponent;
}

function digitValue(byte: number): number {
  if (byte >= 0x30 && byte <= 0x39) return byte - 0x30;
  const lower = byte | 0x20;
  return lower >= 0x61 && lower <= 0x7a ? lower - 0x61 + 10 : Infinity;
}

function skipSpaces(bytes: Uint8Array, start: number): number {
  let at = start;
  while (bytes[at] === SPACE || (bytes[at]! >= 0x09 && bytes[at]! <= 0x0d)) at++;
  return at;
}

function isNegative(value: number): boolean {
  return value < 0 || Object.is(value, -0);
}

function integerDigits(value: number, kind: string, precision: number, alternate: boolean): string {
  const radix = kind === "x" ? 16 : kind === "o" ? 8 : 10;
  const digits = (value === 0 ? "" : value.toString(radix)).padStart(precision, "0");
  return alternate && kind === "o" && !digits.startsWith("0") ? `0${digits}` : digits;
}

function floatDigits(value: number, kind: string, precision: number, alternate: boolean): string {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? "nan" : "inf";
  let digits: string;
  let exponent: number | undefined;
  if (kind === "f") digits = fixed(value, precision);
  else {
    const places = kind === "e" ? precision : Math.max(precision - 1, 0);
    [digits, exponent] = scientific(value, places);
    if (kind === "g" && exponent >= -4 && exponent <= places) {
      digits = shiftPoint(digits, exponent);
      exponent = undefined;
    }
  }
  if (!digits.includes(".")) digits += alternate ? "." : "";
  else if (kind === "g" && !alternate) digits = digits.replace(/\.?0*$/, "");
  if (exponent === undefined) return digits;
  return `${digits}e${exponent < 0 ? "-" : "+"}${String(Math.abs(exponent)).padStart(2, "0")}`;
}

function shiftPoint(mantissa: string, exponent: number): string {
  const digits = mantissa.replace(".", "");
  if (exponent < 0) return `0.${"0".repeat(-exponent - 1)}${digits}`;
  const fraction = digits.slice(exponent + 1);
  return digits.slice(0, exponent + 1) + (fraction && `.${fraction}`);
}

// JavaScript rounds an exact half up, and C to the even digit: these two tell the cases apart.
const halfAfterEven = /(?<=[02468])\.?5$/;

function fixed(value: number, places: number): string {
  // From here on `toFixed` writes an exponent.
  if (value >= 1e21) return BigInt(value) + (0).toFixed(places).slice(1);
  const longer = (value * 2 ** (places + 1)) % 2 === 1 ? value.toFixed(places + 1) : "";
  return halfAfterEven.test(longer) ? longer.replace(halfAfterEven, "") : value.toFixed(places);
}

function scientific(value: number, places: number): [mantissa: string, exponent: number] {
  const [longer = "", longerExponent] = value.toExponential(places + 1).split("e");
  if (halfAfterEven.test(longer) && value.toExponential(100).startsWith(longer.padEnd(102, "0"))) {
    return [longer.replace(halfAfterEven, ""), Number(longerExponent)];
  }
  const [mantissa = "", exponent] = value.toExponential(places).split("e");
  return [mantissa, Number(exponent)];
}
