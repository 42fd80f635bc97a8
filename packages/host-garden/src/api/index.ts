import { printer, t, type Api, type DefinitionOptions } from "@tidelock/core";
import { gardenCapabilities } from "../capabilities.js";
import { declare, type GardenContext } from "./context.js";
import { costs } from "./costs.js";
import { drawing, plan, plants, structures } from "./create.js";
import { entities } from "./edit.js";
import { find } from "./find.js";
import { irrigation, lighting } from "./fixtures.js";
import { layout } from "./layout.js";
import { measure } from "./measure.js";
import { heights, terrain } from "./relief.js";

const capabilities = {
  has: declare(
    {
      description: "Whether the account has a capability. Ask before calling what needs it.",
      params: [["name", t.named("Capability", t.literal(...gardenCapabilities))]],
      returns: t.boolean,
    },
    (name, call) => call.has(name),
  ),
};

const budget = t.named(
  "Budget",
  t.record({
    reads: t.describe(t.integer, "Calls that looked at the plan."),
    mutations: t.describe(t.integer, "Entities moved, changed or removed."),
    creations: t.describe(t.integer, "Entities created."),
    elapsedMs: t.describe(t.number, "Milliseconds since the run began."),
  }),
);

const debug = {
  budget: declare(
    {
      description: "What this run has done so far, unless it is not tracked.",
      returns: t.optional(budget),
    },
    ({ context, usage }) =>
      context.tracked ? { ...context.counters, elapsedMs: usage.elapsedMs } : undefined,
  ),
};

/** The globals that automations get. Pass it to the generators of definitions and references. */
export const gardenApi: Api<GardenContext> = {
  output: {
    print: printer("info", "Adds a line to the output."),
    warn: printer("warn", "Adds a warning to the output."),
  },
  garden: {
    capabilities,
    debug,
    plan,
    find,
    measure,
    layout,
    entities,
    plants,
    drawing,
    structures,
    heights,
    terrain,
    lighting,
    irrigation,
    costs,
  },
};

/** The options that go with {@link gardenApi} for those generators. */
export const gardenApiDocs: DefinitionOptions = {
  descriptions: {
    output: "The output panel. It keeps the first 1,000 lines of a run.",
    garden: "The plan that the automation runs on. Lengths are in metres and angles in degrees.",
    "garden.capabilities": "The modules that the account has.",
    "garden.debug": "Where a run's work goes.",
    "garden.plan": "The plan as a whole.",
    "garden.find": "Finds entities. Each is a copy: change the plan through `garden.entities`.",
    "garden.measure": "Distances, lengths and areas.",
    "garden.layout": "Works out positions, and leaves the plan as it is.",
    "garden.entities": "Moves, changes and removes entities.",
    "garden.plants": "Planting.",
    "garden.drawing": "Beds, lawns, paving, ponds, paths and notes.",
    "garden.structures": "Buildings, pergolas and fences.",
    "garden.heights": "Heights and shadows.",
    "garden.terrain": "The lie of the land.",
    "garden.lighting": "Lights and what they light.",
    "garden.irrigation": "Sprinklers and what they water.",
    "garden.costs": "Quantities and costs, from the plan's price list.",
  },
};
