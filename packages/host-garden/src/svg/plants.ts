import { ascending, range, rollups } from "d3-array";
import { towards } from "../geometry/lines.js";
import { lookUp, speciesOf } from "../plan/entities.js";
import type { Plant, Point, Site, Species } from "../plan/model.js";
import { data, el, type Content, type Markup } from "./markup.js";
import { colors, noise } from "./theme.js";

/** A species as the drawing and its schedule show it. */
export interface ScheduleEntry extends Species {
  readonly name: string;
  readonly color: string;
  /** The letters on its symbols. */
  readonly code: string;
  readonly count: number;
}

/** For species without a colour of their own, which take these in turn. */
const palette = [
  ...["#8fb06e", "#6f9f86", "#b5bf6b", "#a99bd0", "#e0b45c", "#86a8c9"],
  ...["#d994a6", "#5d8455", "#d9d2a0", "#c98a66", "#8c7bb3", "#9fcbc0"],
];

/** The species in use, by name, the most numerous first. */
export function scheduleOf(site: Site, plants: readonly Plant[]): Map<string, ScheduleEntry> {
  const counts = rollups(
    plants,
    (group) => group.length,
    (plant) => plant.species,
  ).sort(([a], [b]) => ascending(a, b));
  const taken = new Map<string, number>();
  let uncoloured = 0;
  const entries = counts.map(([name, count]) => {
    const [first = [], second] = name.split(/[^\p{L}\p{N}]+/u).flatMap((w) => (w ? [[...w]] : []));
    const letters = (first[0] ?? "?").toUpperCase() + (second?.[0] ?? first[1] ?? "").toLowerCase();
    const repeat = taken.set(letters, (taken.get(letters) ?? 0) + 1).get(letters)!;
    const color = lookUp(site.species, name)?.color ?? palette[uncoloured++ % palette.length]!;
    const code = repeat > 1 ? `${letters}${repeat}` : letters;
    return { ...speciesOf(site, name), name, color, code, count };
  });
  return new Map(entries.sort((a, b) => b.count - a.count).map((entry) => [entry.name, entry]));
}

// Symbols are drawn with a radius of 100.
const origin = { x: 0, y: 0 };

function ring(count: number, radius: (i: number) => number): Point[] {
  return range(count).map((i) => towards(origin, (360 * i) / count, radius(i)));
}

function scalloped(lobes: number, radius: number, roughness: number): string {
  const corners = ring(lobes, (i) => radius * (1 - roughness * noise(`${i}/${lobes}`)));
  const bulge = (3.9 * radius) / lobes;
  const arcs = [...corners.slice(1), corners[0]!].map(
    ({ x, y }) => data`A${bulge} ${bulge} 0 0 0 ${x} ${y}`,
  );
  return `${data`M${corners[0]!.x} ${corners[0]!.y}`}${arcs.join("")}Z`;
}

function spiky(spikes: number, inner: number): string {
  const tips = ring(2 * spikes, (i) => (i % 2 ? inner : 104 - 14 * noise(`${i}/${spikes}`)));
  return `M${tips.map(({ x, y }) => data`${x} ${y}`).join(" ")}Z`;
}

function spokes(count: number, from: number, to: number): string {
  const [starts, ends] = [ring(count, () => from), ring(count, (i) => to - 22 * noise(`${i}s`))];
  return starts.map(({ x, y }, i) => data`M${x} ${y}L${ends[i]!.x} ${ends[i]!.y}`).join("");
}

/** Each form's outline, the lines inside it, and their width. */
const forms: Record<Species["form"], () => [outline: string, detail: string, pen: number]> = {
  tree: () => [scalloped(19, 94, 0.07), scalloped(11, 62, 0.16) + spokes(7, 16, 58), 1.3],
  conifer: () => [spiky(24, 80), spokes(24, 26, 84), 2],
  shrub: () => [scalloped(11, 89, 0.08), scalloped(7, 56, 0.12), 3.4],
  hedge: () => [scalloped(14, 96, 0.03), "", 5],
  perennial: () => [scalloped(7, 80, 0.04), "", 5.5],
  grass: () => [spiky(15, 58), spokes(15, 34, 72), 4],
};

export function plantDefinitions(): Markup[] {
  return Object.entries(forms).map(([form, draw]) => {
    const [outline, detail, pen] = draw();
    return el(
      "g",
      { id: `garden-${form}`, stroke: colors.ink, "stroke-width": pen },
      el("path", { d: outline, "fill-opacity": form === "tree" ? 0.72 : 1, "stroke-opacity": 0.6 }),
      detail && el("path", { d: detail, fill: "none", "stroke-opacity": 0.22 }),
    );
  });
}

/** Below this radius on the sheet, a symbol is a plain dot. */
export const LEAST_SYMBOL_RADIUS = 3;

export function plantSymbol(entry: ScheduleEntry, at: Point, radius: number, seed = ""): Content {
  const fill = entry.color;
  if (radius < LEAST_SYMBOL_RADIUS) {
    return el("circle", { cx: at.x, cy: at.y, r: Math.max(radius, 1), fill });
  }
  const turn = Math.round(noise(seed) * 360);
  const transform = `${data`translate(${at.x} ${at.y}) rotate(${turn})`} scale(${(radius / 100).toPrecision(3)})`;
  return el("use", { href: `#garden-${entry.form}`, transform, fill });
}

function isDark(color: string): boolean {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
  return 0.3 * red! + 0.59 * green! + 0.11 * blue! < 128;
}

export function plantCode(
  { code, color, form }: ScheduleEntry,
  at: Point,
  radius: number,
): Content {
  if (radius < 7) return undefined;
  const size = Math.min(radius * 0.85, radius > 30 ? 12 : 9);
  const fill = isDark(color) && form !== "tree" ? colors.paper : undefined;
  const place = { x: at.x, y: at.y + size * 0.35, "text-anchor": "middle" };
  return el("text", { ...place, "font-size": size, fill, "fill-opacity": 0.85 }, code);
}
