import { nextCronRun } from "@tidelock/host-sideporch";
import fc from "fast-check";
import { expect, test } from "vitest";

const next = (expression: string, after: string, zone = "UTC") =>
  nextCronRun(expression, zone, new Date(after))?.toISOString().replace(":00.000", "");

test.each([
  ["@weekly", "2027-01-01T00:00Z", "2027-01-03T00:00Z"],
  ["0 0 * * 7", "2027-01-01T00:00Z", "2027-01-03T00:00Z"],
  ["0 9 * Feb MON-fri", "2027-01-01T00:00Z", "2027-02-01T09:00Z"],
  ["50/5 * * * *", "2027-01-01T00:50Z", "2027-01-01T00:55Z"],
  ["0 0 13 * fri", "2027-01-09T00:00Z", "2027-01-13T00:00Z"],
  ["0 0 */1 * fri", "2027-01-09T00:00Z", "2027-01-10T00:00Z"],
  ["0 0 29 2 *", "2028-03-01T00:00Z", "2032-02-29T00:00Z"],
  ["0 0 29 2 *", "2096-03-01T00:00Z", undefined],
  ["0 0 30 2 *", "2027-01-01T00:00Z", undefined],
])("%s after %s", (expression, after, expected) => {
  expect(next(expression, after)).toBe(expected);
});

test("a skipped time does not run, and a repeated one runs the first time", () => {
  const berlin = (expression: string, after: string) => next(expression, after, "Europe/Berlin");
  expect(berlin("30 2 * * *", "2027-03-27T12:00Z")).toBe("2027-03-29T00:30Z");
  expect(berlin("30 2 * * *", "2027-10-30T12:00Z")).toBe("2027-10-31T00:30Z");
  expect(berlin("*/20 * * * *", "2027-10-31T00:40Z")).toBe("2027-10-31T02:00Z");
  expect(berlin("*/20 * * * *", "2027-10-31T01:10Z")).toBe("2027-10-31T02:00Z");
});

test.each([
  ["@DAILY", "`@DAILY` needs five fields"],
  ["x * * * *", "`x` is not a number"],
  ["1, * * * *", "`` is not a number"],
  ["*/256 * * * *", "`256` is not a step"],
  ["*/0 * * * *", "a step must be at least 1"],
  ["* 24 * * *", "`24` is outside 0-23"],
  ["* * * * mon-sun", "`mon-sun` is outside 0-7"],
])("refuses %s", (expression, message) => {
  expect(() => next(expression, "2027-01-01T00:00Z")).toThrow(message);
});

test("agrees with a search of the calendar", () => {
  const field = (min: number, max: number) =>
    fc.option(fc.array(fc.integer({ min, max }), { minLength: 1, maxLength: 3 }), { freq: 2 });
  const fields = fc.tuple(field(0, 59), field(0, 23), field(1, 31), field(1, 12), field(0, 7));
  const start = fc.integer({ min: Date.UTC(2026, 0), max: Date.UTC(2032, 0) });
  const has = (list: number[] | null, value: number) => list?.includes(value) ?? true;
  const property = fc.property(fields, start, (lists, after) => {
    const [minutes, hours, days, months, weekdays] = lists;
    const search = () => {
      for (const at = new Date(after - (after % 60_000) + 60_000); +at - after < 1500 * 864e5;) {
        const weekday = has(weekdays, at.getUTCDay()) || has(weekdays, at.getUTCDay() + 7);
        const day =
          days && weekdays
            ? has(days, at.getUTCDate()) || weekday
            : has(days, at.getUTCDate()) && weekday;
        if (!day || !has(months, at.getUTCMonth() + 1)) at.setUTCHours(24, 0);
        else if (has(hours, at.getUTCHours()) && has(minutes, at.getUTCMinutes())) return at;
        else at.setUTCMinutes(at.getUTCMinutes() + 1);
      }
    };
    const expression = lists.map((list) => list?.join() ?? "*").join(" ");
    expect(nextCronRun(expression, "UTC", new Date(after))).toEqual(search());
  });
  fc.assert(property, { seed: 11, numRuns: 2000 });
});
