import { t, type DeclaredFunction, type Type } from "@tidelock/core";
import { capabilityFor } from "../capabilities.js";
import { speciesFields } from "../plan/check.js";
import { commonFields, fields, schemas, speciesOf } from "../plan/entities.js";
import { text } from "../plan/fields.js";
import type { EntityType } from "../plan/model.js";
import { declare, type GardenContext } from "./context.js";

/** Declares the function that makes one type of entity. A field with a default may be left out. */
export function creator(
  type: EntityType,
  description: string,
  own: Readonly<Record<string, Type>>,
  defaults: Readonly<Record<string, number>> = {},
): DeclaredFunction<GardenContext> {
  const spec: Record<string, Type> = { ...own, ...commonFields };
  for (const [name, value] of Object.entries(defaults)) {
    const field = own[name]!;
    spec[name] = t.optional(t.describe(field, `${field.description} The default is ${value}.`));
  }
  return declare(
    {
      description,
      params: [[type, t.record(spec)]],
      returns: schemas[type] as Type,
      capability: capabilityFor[type],
    },
    (given, call) => call.context.create(type, { ...defaults, ...given }, call),
  );
}

const spread = t.optional(
  t.describe(fields.plant.spread, "Width when grown, in metres; that of the species by default."),
);

export const plants = {
  place: declare(
    {
      description: "Puts a plant on the plan.",
      params: [["plant", t.record({ ...fields.plant, spread, ...commonFields })]],
      returns: schemas.plant,
      capability: capabilityFor.plant,
    },
    (given, call) => {
      const spread = given.spread ?? speciesOf(call.context.canvas.site, given.species).spread;
      return call.context.create("plant", Object.assign(given, { spread }), call);
    },
  ),

  catalog: declare(
    {
      description: "The species that the plan describes, by name.",
      returns: t.dictionary(t.named("Species", t.record(speciesFields))),
    },
    ({ context }) => context.read().site.species ?? {},
  ),
};

export const drawing = {
  bed: creator("bed", "Draws a planting bed.", fields.surface),
  lawn: creator("lawn", "Draws a lawn.", fields.surface),
  patio: creator("patio", "Draws a paved or decked area.", fields.surface),
  pond: creator("pond", "Draws a pond.", fields.surface),
  path: creator("path", "Draws a path.", fields.path, { width: 1 }),
  label: creator("label", "Writes a note on the plan.", fields.label),
};

export const structures = {
  build: creator("structure", "Builds a structure.", fields.structure, { height: 2.4 }),
  fence: creator("fence", "Builds a fence or a wall.", fields.fence, { height: 1.8 }),
};

export const plan = {
  info: declare(
    {
      description: "The plan's name and currency.",
      returns: t.record({ name: t.optional(text), currency: t.optional(text) }),
    },
    ({ context }) => {
      const { name, currency } = context.read().site;
      return { name, currency };
    },
  ),
};
