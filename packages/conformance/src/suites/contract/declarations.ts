import { hostFunction, multiple, t, type Api } from "@tidelock/core";
import type { Scenario, Script } from "../../scenario/scenario.js";
import { exactly } from "../../verify.js";

const Plant = t.record({
  name: t.string,
  height: t.optional(t.number),
  tags: t.optional(t.list(t.string)),
});

const api: Api = {
  garden: {
    water: hostFunction(
      {
        params: [
          ["bed", t.string],
          ["litres", t.optional(t.integer)],
        ],
        returns: t.string,
      },
      (bed, litres = 1) => `${bed}: ${litres}`,
    ),
    plant: hostFunction({ params: [["plant", Plant]], returns: Plant }, (plant) => plant),
    sum: hostFunction({ rest: ["terms", t.number], returns: t.number }, (terms) =>
      terms.reduce((sum, term) => sum + term, 0),
    ),
    size: hostFunction({ returns: [t.integer, t.integer] }, () => multiple(3, 4)),
    onRain: hostFunction({ params: [["handler", t.callback()]] }, () => {}),
    soil: { kinds: ["clay", "sand"], depth: 30 },
  },
};

const shout = (text: string): string => `${text}!`;

function refuses(id: string, what: string, run: Script, message: RegExp): Scenario {
  const behaviour = `A declared function refuses ${what}, naming itself, the argument and the line.`;
  return {
    id: `api/${id}`,
    behaviour,
    given: { api },
    run,
    expect: { error: { message, line: 1 } },
  };
}

export const declarations: Scenario[] = [
  {
    id: "api/plain-function",
    behaviour: "A plain function takes the script's arguments and gives its result.",
    run: { lua: "return add(1, 2)", javascript: "return add(1, 2)" },
    expect: { values: [3], usage: { hostCalls: 1 } },
  },
  {
    id: "api/namespaces-and-constants",
    behaviour: "Nested objects become namespaces, and other values constants.",
    given: { api },
    run: {
      lua: "return garden.soil.depth, garden.soil.kinds",
      javascript: "return [garden.soil.depth, garden.soil.kinds]",
    },
    expect: { values: [30, ["clay", "sand"]] },
  },
  {
    id: "api/extends-library",
    behaviour: "A namespace with the name of a built-in library adds to it.",
    given: { api: { string: { shout }, Math: { shout } } },
    run: {
      lua: `return ("hey"):shout():upper()`,
      javascript: `return Math.shout("hey").toUpperCase()`,
    },
    expect: { values: ["HEY!"] },
  },
  {
    id: "api/replaces-global",
    behaviour: "A host function takes the place of a built-in of the same name.",
    given: { api: { print: () => "mine", parseInt: () => "mine" } },
    run: { lua: `return print("a")`, javascript: `return parseInt("a")` },
    expect: { values: ["mine"], printed: [] },
  },
  {
    id: "api/many-functions",
    behaviour: "Each of hundreds of host functions reaches its own implementation.",
    given: {
      api: { many: Object.fromEntries(Array.from({ length: 600 }, (_, i) => [`f${i}`, () => i])) },
    },
    run: {
      lua: "return many.f0(), many.f256(), many.f599()",
      javascript: "return [many.f0(), many.f256(), many.f599()]",
    },
    expect: { values: [0, 256, 599] },
  },
  {
    id: "api/optional-and-rest",
    behaviour: "Optional arguments may be left out, and rest arguments are collected.",
    given: { api },
    run: {
      lua: `return garden.water("a"), garden.water("b", 2.0), garden.sum(), garden.sum(1, 2, 3.5)`,
      javascript: `return [garden.water("a"), garden.water("b", 2), garden.sum(), garden.sum(1, 2, 3.5)]`,
    },
    expect: { values: ["a: 1", "b: 2", 0, 6.5] },
  },
  {
    id: "api/records",
    behaviour: "A record arrives with its declared fields, and an empty list stays a list.",
    given: { api },
    run: {
      lua: `return garden.plant({ name = "kale", tags = {} })`,
      javascript: `return garden.plant({ name: "kale", tags: [] })`,
    },
    expect: { values: [exactly({ name: "kale", tags: [] })] },
  },
  {
    id: "api/several-results",
    behaviour: "A declared function can give several results.",
    given: { api },
    run: {
      lua: "local width, height = garden.size() return width * height",
      javascript: "const [width, height] = garden.size(); return width * height",
    },
    expect: { values: [12] },
  },
  {
    id: "api/extra-arguments",
    behaviour: "Arguments beyond the declared ones are ignored, even if they could not cross.",
    given: { api },
    run: {
      lua: `local loop = {} loop.self = loop return garden.water("a", 2, loop)`,
      javascript: `const loop = {}; loop.self = loop; return garden.water("a", 2, loop)`,
    },
    expect: { values: ["a: 2"] },
  },
  refuses(
    "wrong-type",
    "a value of the wrong type",
    { lua: "garden.water(7)", javascript: "garden.water(7)" },
    /garden\.water: argument 1 \(bed\) must be a string, but is 7/,
  ),
  refuses(
    "missing",
    "a missing argument",
    { lua: "garden.water()", javascript: "garden.water()" },
    /garden\.water: argument 1 \(bed\).*missing/,
  ),
  refuses(
    "fraction",
    "a fraction for an integer",
    { lua: `garden.water("a", 1.5)`, javascript: `garden.water("a", 1.5)` },
    /garden\.water: argument 2 \(litres\) must be a whole number/,
  ),
  refuses(
    "not-a-number",
    "NaN among rest arguments",
    { lua: "garden.sum(1, 0 / 0)", javascript: "garden.sum(1, NaN)" },
    /garden\.sum: argument 2 \(terms\) must be a finite number/,
  ),
  refuses(
    "nested",
    "a wrong item deep in a record",
    {
      lua: `garden.plant({ name = "kale", tags = { "a", 2 } })`,
      javascript: `garden.plant({ name: "kale", tags: ["a", 2] })`,
    },
    /garden\.plant: argument 1 \(plant\), field 'tags', item 2 must be a string/,
  ),
  refuses(
    "unknown-field",
    "a field that it does not know",
    {
      lua: `garden.plant({ name = "kale", hieght = 2 })`,
      javascript: `garden.plant({ name: "kale", hieght: 2 })`,
    },
    /garden\.plant: argument 1 \(plant\) has an unknown field 'hieght'/,
  ),
  refuses(
    "not-a-function",
    "a callback that is not a function",
    { lua: `garden.onRain("later")`, javascript: `garden.onRain("later")` },
    /garden\.onRain: argument 1 \(handler\) must be a function/,
  ),
  refuses(
    "not-text",
    "bytes for a string",
    { lua: `garden.water("\\xFF")`, javascript: "garden.water(Uint8Array.of(255))" },
    /garden\.water: argument 1 \(bed\).*not UTF-8/,
  ),
  {
    id: "api/refusal-can-be-caught",
    behaviour: "A refused argument is an ordinary error that the script can catch.",
    given: { api },
    run: {
      lua: "return (pcall(garden.water, 7))",
      javascript: "try { garden.water(7) } catch { return false }",
    },
    expect: { values: [false] },
  },
  {
    id: "api/limits-in-force",
    behaviour: "A host function reads the limits of the unit that calls it.",
    options: { limits: { stringBytes: 12_345 } },
    run: { lua: "return limits().stringBytes", javascript: "return limits().stringBytes" },
    expect: { values: [12_345] },
  },
];
