import { readFileSync } from "node:fs";
import { join } from "node:path";
import { defaultLimits, t } from "@tidelock/core";
import { expect, test } from "vitest";
import { repository } from "../src/site/paths.js";

const read = (path) => readFileSync(join(repository, path), "utf8");

/** The table rows under a heading whose first cell is a code span, as that span and the next cell. */
function rowsOf(page, heading) {
  const section = read(`docs/manual/${page}.md`).split(`# ${heading}\n`)[1].split("\n#")[0];
  return [...section.matchAll(/^\| `([^`]+)` +\| (.*?) +\|/gm)].map((row) => row.slice(1));
}

const quotedAfter = (text, start) =>
  [
    ...text
      .split(start)[1]
      .split(";")[0]
      .matchAll(/"(\w+)"/g),
  ].map(([, word]) => word);

test.for([
  ["TidelockError", "core/src/errors.ts", "ErrorCode ="],
  ["GardenError", "host-garden/src/errors.ts", "ErrorCode ="],
  ["SideporchError", "host-sideporch/src/errors.ts", "ErrorCode ="],
  ["Stops", "core/src/result.ts", "builtInStops ="],
])("the errors page lists every code under %s", ([heading, file, start]) => {
  const listed = rowsOf("errors", heading).map(([code]) => code);
  expect(listed.sort()).toEqual(quotedAfter(read(`packages/${file}`), start).sort());
});

test("the limits page gives every limit with its default", () => {
  const amount = (text) => parseInt(text.replaceAll(",", "")) * (/MiB/.test(text) ? 2 ** 20 : 1);
  const listed = rowsOf("limits", "Limits").map(([name, value]) => [name, amount(value)]);
  expect(Object.fromEntries(listed)).toEqual(defaultLimits);
});

test("the API page mentions every type builder", () => {
  const page = read("docs/manual/declaring-an-api.md");
  expect(Object.keys(t).filter((name) => !page.includes(`\`t.${name}`))).toEqual([]);
});
