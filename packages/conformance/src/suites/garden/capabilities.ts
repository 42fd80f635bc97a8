import { gardenCapabilities, type GardenCapability } from "@tidelock/host-garden";
import type { PerLanguage } from "../../case.js";
import { between } from "../../verify.js";
import { withAdded, type GardenCase } from "./case.js";

/** A script that needs one capability, and what it gives when it has it. */
interface Gate extends Pick<GardenCase, "expectEntities"> {
  readonly script: PerLanguage;
  readonly returns: unknown;
}

const gates: Record<GardenCapability, Gate> = {
  "2d-drawing": {
    script: {
      lua: `local path = garden.drawing.path({ points = { { x = 0, y = 0 }, { x = 3, y = 4 } } })
return garden.measure.length(path)`,
      javascript: `const path = garden.drawing.path({ points: [{ x: 0, y: 0 }, { x: 3, y: 4 }] });
return garden.measure.length(path);`,
    },
    returns: 5,
    expectEntities: withAdded(1, { type: "path" }),
  },
  "3d": {
    script: {
      lua: `return garden.heights.of("oak")`,
      javascript: `return garden.heights.of("oak")`,
    },
    returns: 10,
  },
  "cost-estimation": {
    script: {
      lua: `return garden.costs.estimate().total`,
      javascript: "return garden.costs.estimate().total",
    },
    returns: 72.25,
  },
  terrain: {
    script: {
      lua: `return garden.terrain.elevationAt({ x = 5, y = 0 })`,
      javascript: "return garden.terrain.elevationAt({ x: 5, y: 0 })",
    },
    returns: 0.75,
  },
  lighting: {
    script: {
      lua: `garden.lighting.place({ x = 2, y = 2, radius = 3 })
return garden.lighting.coverage("border").fraction`,
      javascript: `garden.lighting.place({ x: 2, y: 2, radius: 3 });
return garden.lighting.coverage("border").fraction;`,
    },
    returns: 1,
    expectEntities: withAdded(1, { type: "light" }),
  },
  irrigation: {
    script: {
      lua: `garden.irrigation.place({ x = 0, y = 0, radius = 4, arc = 90, direction = 45 })
return garden.irrigation.coverage("border").fraction`,
      javascript: `garden.irrigation.place({ x: 0, y: 0, radius: 4, arc: 90, direction: 45 });
return garden.irrigation.coverage("border").fraction;`,
    },
    // A quarter circle in its square.
    returns: between(0.78, 0.79),
    expectEntities: withAdded(1, { type: "sprinkler" }),
  },
  "structure-editor": {
    script: {
      lua: `local corners = { { x = 0, y = 0 }, { x = 4, y = 0 }, { x = 0, y = 3 } }
return garden.measure.area(garden.structures.build({ kind = "shed", points = corners }))`,
      javascript: `const points = [{ x: 0, y: 0 }, { x: 4, y: 0 }, { x: 0, y: 3 }];
return garden.measure.area(garden.structures.build({ kind: "shed", points }));`,
    },
    returns: 6,
    expectEntities: withAdded(1, { type: "structure" }),
  },
  "plant-placement": {
    script: {
      lua: `return garden.plants.place({ species = "Oak", x = 2, y = 3 }).spread`,
      javascript: `return garden.plants.place({ species: "Oak", x: 2, y: 3 }).spread`,
    },
    returns: 4,
    expectEntities: withAdded(1, { type: "plant", x: 2, y: 3 }),
  },
};

function refusedFor(capability: GardenCapability): Pick<GardenCase, "capabilities" | "expect"> {
  return {
    capabilities: gardenCapabilities.filter((other) => other !== capability),
    expect: {
      status: "limit",
      limit: "capability",
      error: { message: new RegExp(`'${capability}'`) },
      output: [],
    },
  };
}

const gateCases = gardenCapabilities.flatMap((capability): GardenCase[] => {
  const { script, returns, expectEntities } = gates[capability];
  return [
    {
      id: `capabilities/${capability}-granted`,
      behaviour: `With '${capability}' alone, its methods work.`,
      script,
      capabilities: [capability],
      expect: { status: "ok", values: [returns as number] },
      expectEntities,
    },
    {
      id: `capabilities/${capability}-missing`,
      behaviour: `Without '${capability}', its methods end the run with an error that names it.`,
      script,
      ...refusedFor(capability),
    },
  ];
});

const guarded = {
  lua: `if garden.capabilities.has("terrain") then
  output.print("ground at " .. garden.terrain.elevationAt({ x = 0, y = 0 }))
else
  output.warn("no terrain")
end`,
  javascript: `if (garden.capabilities.has("terrain")) {
  output.print("ground at " + garden.terrain.elevationAt({ x: 0, y: 0 }));
} else {
  output.warn("no terrain");
}`,
};

export const capabilityCases: readonly GardenCase[] = [
  ...gateCases,
  {
    id: "capabilities/has",
    behaviour: "garden.capabilities.has knows the eight names and tells which the account has.",
    script: {
      lua: `local held = {}
for i, name in ipairs({ "2d-drawing", "3d", "cost-estimation", "terrain", "lighting",
  "irrigation", "structure-editor", "plant-placement" }) do
  held[i] = garden.capabilities.has(name)
end
return held`,
      javascript: `return ["2d-drawing", "3d", "cost-estimation", "terrain", "lighting",
  "irrigation", "structure-editor", "plant-placement"].map((name) => garden.capabilities.has(name));`,
    },
    capabilities: ["3d", "lighting"],
    expect: { status: "ok", values: [[false, true, false, false, true, false, false, false]] },
  },
  {
    id: "capabilities/unknown-name",
    behaviour: "Asking about any other name is an error that quotes it.",
    script: {
      lua: `return garden.capabilities.has("terrian")`,
      javascript: `return garden.capabilities.has("terrian")`,
    },
    expect: { status: "error", error: { message: /terrian/, line: 1 } },
  },
  {
    id: "capabilities/checked-and-held",
    behaviour: "A script that checks first uses the module where the account has it.",
    script: guarded,
    capabilities: ["terrain"],
    expect: { status: "ok", output: [{ level: "info", text: "ground at 0.5" }] },
  },
  {
    id: "capabilities/checked-and-missing",
    behaviour: "The same script carries on without an error where the account lacks it.",
    script: guarded,
    capabilities: [],
    expect: { status: "ok", output: [{ level: "warn", text: "no terrain" }] },
  },
  {
    id: "capabilities/cannot-be-caught",
    behaviour: "A gated call ends the run at that point, even in a protected call.",
    script: {
      lua: `pcall(garden.costs.estimate) output.print("still running")`,
      javascript: `try { garden.costs.estimate() } catch {} output.print("still running")`,
    },
    ...refusedFor("cost-estimation"),
  },
  {
    id: "capabilities/changing-an-entity",
    behaviour: "Changing an entity is gated as creating it is.",
    script: {
      lua: `pcall(garden.entities.remove, "oak") output.print("still running")`,
      javascript: `try { garden.entities.remove("oak") } catch {} output.print("still running")`,
    },
    ...refusedFor("plant-placement"),
  },
];
