import type { Change } from "../canvas/journal.js";
import { centerOf, isLine, isShape } from "../geometry/figures.js";
import { bearingOf, pointDistance, towards } from "../geometry/lines.js";
import type { Entity, Point } from "../plan/model.js";
import type { Frame } from "./frame.js";
import { data, el, type Attributes, type Content } from "./markup.js";
import { LEAST_SYMBOL_RADIUS } from "./plants.js";
import { colors } from "./theme.js";

export type ChangeKind = "added" | "changed" | "removed";

export function kindOf({ before, after }: Change<Entity>): ChangeKind {
  return before === undefined ? "added" : after === undefined ? "removed" : "changed";
}

const GLOW = 3.4;
const FIXTURE_RADIUS = 5.5;

function radiusOf(entity: Entity, frame: Frame): number {
  return entity.type === "plant" ? (entity.spread / 2) * frame.scale : FIXTURE_RADIUS;
}

function trace(entity: Entity, frame: Frame, style: Attributes): Content {
  if ("points" in entity) {
    const d = isLine(entity) ? frame.line(entity.points) : frame.outline(entity.points);
    return el("path", { d, ...style });
  }
  const { x, y } = frame.at(entity);
  return el("circle", { cx: x, cy: y, r: radiusOf(entity, frame), ...style });
}

const tints = { added: "#fde4cd", changed: "#e6dcf8", removed: undefined };

/** Goes just under the entities that were added or changed. Neighbours share one outline. */
export function drawGlows(
  entities: readonly Entity[],
  kinds: ReadonlyMap<string, ChangeKind>,
  frame: Frame,
): Content {
  const marked = entities.filter(({ id }) => kinds.has(id));
  const outlines = marked.map((entity) => {
    const kind = kinds.get(entity.id)!;
    const body = entity.type === "path" ? entity.width * frame.scale : isShape(entity) ? 2 : 0;
    const width = radiusOf(entity, frame) < LEAST_SYMBOL_RADIUS ? 1.5 : body + 2 * GLOW;
    return trace(entity, frame, { class: kind, stroke: colors[kind], "stroke-width": width });
  });
  const fillings = marked.map((entity) => {
    const tint = tints[kinds.get(entity.id)!];
    if (isShape(entity) || radiusOf(entity, frame) < LEAST_SYMBOL_RADIUS) return undefined;
    return trace(entity, frame, { fill: tint, stroke: tint, "stroke-width": GLOW });
  });
  return marked.length > 0 && el("g", { fill: "none" }, outlines, fillings);
}

export function ghostStyle(kind: ChangeKind): Attributes {
  return { fill: "none", stroke: colors[kind], "stroke-width": 1.4, "stroke-dasharray": "4 3" };
}

export function cross({ x, y }: Point, arm: number): Content {
  const d = data`M${x - arm} ${y - arm}L${x + arm} ${y + arm}M${x + arm} ${y - arm}L${x - arm} ${y + arm}`;
  return el("path", { d, stroke: colors.removed, "stroke-width": 1.8 });
}

function arrow(from: Point, to: Point): Content {
  const [left, right] = [-24, 24].map((turn) => towards(to, bearingOf(to, from) + turn, 7));
  const head = data`M${left!.x} ${left!.y}L${to.x} ${to.y} ${right!.x} ${right!.y}`;
  const d = data`M${from.x} ${from.y}L${to.x} ${to.y}` + head;
  return el("path", { d, fill: "none", stroke: colors.changed, "stroke-width": 1.4 });
}

/** Where a removed or moved entity used to be. */
export function drawGhost(change: Change<Entity>, frame: Frame): Content {
  const { before, after } = change;
  if (before === undefined) return undefined;
  const kind = kindOf(change);
  const from = frame.at(centerOf(before));
  const ghost = trace(before, frame, ghostStyle(kind));
  if (after === undefined) {
    const arm = Math.min(radiusOf(before, frame) * 0.6, 6);
    return el("g", { class: kind }, ghost, cross(from, arm));
  }
  const to = frame.at(centerOf(after));
  const distance = pointDistance(from, to);
  return distance > 1 && [ghost, distance > 10 && arrow(from, to)];
}
