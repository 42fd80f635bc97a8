import { hostFunction, multiple, printer, t } from "@tidelock/core";

const Point = t.named(
  "Point",
  t.record({ x: t.describe(t.number, "Metres east."), y: t.number }),
  "A place on the plan.",
);
const Saved = t.named("Saved", t.record({ path: t.string }));
const Key = t.named("Event", t.record({ code: t.integer }));
const EventName = t.named("EventName", t.literal("saved", "key"), "What can be listened for.");

export const api = {
  version: "1.2",
  log: { info: printer("info", "Writes to the log.") },
  now: () => 0,
  map: {
    place: hostFunction(
      {
        description: "Puts a pin on the map.",
        params: [
          ["at", Point, "Where it goes."],
          ["style", t.optional(t.record({ colour: t.describe(t.string, "A CSS colour.") }))],
        ],
        returns: t.describe(t.integer, "The pin's id."),
        capability: "map.write",
        quota: "pins",
      },
      () => 1,
    ),
    tags: hostFunction(
      { rest: ["ids", t.integer], returns: t.list(t.union(t.string, t.boolean)) },
      () => [],
    ),
    search: {
      near: hostFunction(
        { params: [["text", t.string]], returns: [t.optional(Point), t.number] },
        async () => multiple(undefined, 0),
      ),
    },
  },
  events: {
    on: hostFunction(
      {
        description: "Listens for an event.",
        params: [
          ["name", EventName],
          ["handler", t.callback([["event", t.any]])],
        ],
        overloads: Object.entries({ saved: Saved, key: Key }).map(([name, payload]) => ({
          description: `The ${name} event.`,
          params: [
            ["name", t.literal(name)],
            ["handler", t.callback([["event", payload]])],
          ],
        })),
      },
      () => {},
    ),
  },
};

/** An API with `text` in every place that takes a name or a description. */
export function apiFullOf(text) {
  const described = t.describe(t.literal(text), text);
  const named = t.named(text, t.record({ [text]: described }), text);
  const declared = hostFunction(
    {
      description: text,
      params: [
        [text, named, text],
        [text, t.callback([[text, t.record({ [text]: t.string })]], t.literal(text)), text],
      ],
      rest: [text, t.list(t.literal(text)), text],
      returns: described,
      capability: text,
      quota: text,
      overloads: [{ description: text }],
    },
    () => text,
  );
  return { [text]: declared, functions: { [text]: declared }, constants: { [text]: text } };
}

export const oddTexts = [
  ...["end", "new", "delete", "private", "string", "fun", "__proto__", "", "1st", "naïve 😀"],
  'a"b\\',
  "x\n@class Injected\n| 'y'\rinjected()\u2028injected()",
  "*/ injected(); /* ]] --[[",
  "<script>alert(1)</script> [a](b) ![c](d) | `e|f` **g** &amp; ```\n# h\n- i\n1. j\n===",
];
