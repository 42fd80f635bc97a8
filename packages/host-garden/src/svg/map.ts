import { sort } from "d3-array";
import type { Change } from "../canvas/journal.js";
import { centerOf, isShape } from "../geometry/figures.js";
import { heightOf } from "../plan/entities.js";
import type { Entity, EntityType, Plan, Plant } from "../plan/model.js";
import { drawFence, drawReach, drawShadow, drawStructure } from "./built.js";
import { fixtureSymbol, shadowOffset } from "./built.js";
import type { Frame } from "./frame.js";
import { drawContours, drawGrid, drawPath, drawSurface } from "./ground.js";
import { clip, el, type Content } from "./markup.js";
import { drawGhost, drawGlows, kindOf } from "./marks.js";
import { LEAST_SYMBOL_RADIUS, plantCode, plantSymbol, type ScheduleEntry } from "./plants.js";
import { colors, fonts, halo, text } from "./theme.js";

/** Plants taller than this are drawn over the structures. */
const CANOPY_METRES = 3;

export function ofType<T extends EntityType>(plan: Plan, ...types: T[]): (Entity & { type: T })[] {
  return plan.entities.filter((entity): entity is Entity & { type: T } =>
    types.includes(entity.type as T),
  );
}

/** The garden itself, from the ground up. */
export function drawMap(
  plan: Plan,
  schedule: ReadonlyMap<string, ScheduleEntry>,
  changes: readonly Change<Entity>[],
  frame: Frame,
): Content {
  const kinds = new Map(changes.map((change) => [change.id, kindOf(change)]));
  const glows = (entities: Entity[]): Content => drawGlows(entities, kinds, frame);
  const tagged = (entity: Entity, ...content: Content[]): Content =>
    el("g", { "data-id": entity.id }, el("title", {}, tooltip(entity)), content);
  const shadows = (content: Content): Content =>
    el("g", { fill: colors.shadow, opacity: 0.16 }, content);

  const radiusOf = (plant: Plant): number => (plant.spread / 2) * frame.scale;
  const plantShadow = (plant: Plant): Content => {
    const [{ x, y }, r] = [frame.at(plant), radiusOf(plant)];
    const offset = Math.min(shadowOffset(heightOf(plan, plant), frame), r * 0.3);
    return (
      r >= LEAST_SYMBOL_RADIUS && el("circle", { cx: x + offset, cy: y - offset, r: r * 0.95 })
    );
  };
  const planting = (plants: Plant[]): Content => [
    shadows(plants.map(plantShadow)),
    glows(plants),
    plants.map((plant) => {
      const [entry, at, radius] = [schedule.get(plant.species)!, frame.at(plant), radiusOf(plant)];
      return tagged(plant, plantSymbol(entry, at, radius, plant.id), plantCode(entry, at, radius));
    }),
  ];

  const ground = [...ofType(plan, "lawn"), ...ofType(plan, "bed", "patio", "pond", "path")];
  const built = ofType(plan, "fence", "structure");
  const fixtures = ofType(plan, "light", "sprinkler");
  const plants = sort(ofType(plan, "plant"), (plant) => heightOf(plan, plant));
  return [
    drawGrid(frame),
    ground.map((item) =>
      tagged(
        item,
        glows([item]),
        item.type === "path" ? drawPath(item, frame) : drawSurface(item, frame),
      ),
    ),
    plan.terrain && drawContours(plan.terrain, frame),
    fixtures.map((fixture) => drawReach(fixture, frame)),
    planting(plants.filter((plant) => heightOf(plan, plant) <= CANOPY_METRES)),
    shadows(built.map((item) => drawShadow(item, frame))),
    built.map((item) =>
      tagged(
        item,
        glows([item]),
        item.type === "fence" ? drawFence(item, frame) : drawStructure(item, frame),
      ),
    ),
    planting(plants.filter((plant) => heightOf(plan, plant) > CANOPY_METRES)),
    fixtures.map((item) => tagged(item, glows([item]), fixtureSymbol(item.type, frame.at(item)))),
    changes.map((change) => drawGhost(change, frame)),
    el(
      "g",
      { ...halo, "text-anchor": "middle", "font-size": 9.5, "letter-spacing": 1.3 },
      plan.entities.map((entity) => {
        if (entity.type !== "label") return caption(entity, frame);
        const { x, y } = frame.at(entity);
        const kind = kinds.get(entity.id);
        const style = { "font-family": fonts.title, "font-size": 14, "font-style": "italic" };
        const ink = { "letter-spacing": 0, fill: kind && colors[kind], class: kind };
        return tagged(entity, text(x, y + 4, entity.text, { ...style, ...ink }));
      }),
    ),
  ];
}

function tooltip(entity: Entity): string {
  const kind = entity.type === "plant" ? entity.species : entity.type;
  return `${entity.name ?? kind} (${entity.id})`;
}

/** The name of an area goes in its middle, and that of a plant or a fixture under it. */
function caption(entity: Entity, frame: Frame): Content {
  if (entity.name === undefined) return undefined;
  const { x, y } = frame.at(centerOf(entity));
  return text(x, y + (isShape(entity) ? 3 : 20), clip(entity.name, 40).toUpperCase());
}
