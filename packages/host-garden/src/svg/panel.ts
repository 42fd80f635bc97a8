import { range, rollups, sum, tickStep } from "d3-array";
import type { Change } from "../canvas/journal.js";
import { areaOf } from "../geometry/figures.js";
import { round } from "../geometry/lines.js";
import type { Entity, Path, Plan, Point, Surface } from "../plan/model.js";
import { fixtureSymbol } from "./built.js";
import type { Frame } from "./frame.js";
import { gridStep } from "./ground.js";
import { clip, data, el, type Content } from "./markup.js";
import { cross, ghostStyle, kindOf, type ChangeKind } from "./marks.js";
import { plantCode, plantSymbol, type ScheduleEntry } from "./plants.js";
import { paintOf, textureOf } from "./textures.js";
import { colors, fonts, hairline, text } from "./theme.js";

export const PANEL_WIDTH = 250;
/** Room under the last section for the scale bar and the north point. */
export const FOOTER_HEIGHT = 84;
const MAX_ROWS = 18;

interface Row {
  readonly symbol: (at: Point) => Content;
  readonly name: string;
  readonly isLatin?: boolean;
  readonly detail?: string;
  readonly amount: string;
}

const count = new Intl.NumberFormat("en", { maximumFractionDigits: 0 }).format;

function changeRows(changes: readonly Change<Entity>[]): Row[] {
  const kinds: ChangeKind[] = ["added", "changed", "removed"];
  const totals = new Map(rollups(changes, (group) => group.length, kindOf));
  return kinds
    .filter((kind) => totals.has(kind))
    .map((kind) => ({
      name: kind.charAt(0).toUpperCase() + kind.slice(1),
      amount: count(totals.get(kind)!),
      symbol: ({ x, y }) => {
        const circle = { cx: x, cy: y, r: 7, fill: "none" };
        return kind === "removed"
          ? [el("circle", { ...circle, ...ghostStyle(kind) }), cross({ x, y }, 3)]
          : el("circle", { ...circle, stroke: colors[kind], "stroke-width": 3 });
      },
    }));
}

function plantRows(schedule: Iterable<ScheduleEntry>): Row[] {
  return [...schedule].map((entry) => ({
    name: entry.name,
    isLatin: true,
    detail: entry.commonName,
    amount: count(entry.count),
    symbol: (at) => [plantSymbol(entry, at, 11), plantCode(entry, at, 11)],
  }));
}

function materialRows(entities: readonly Entity[]): Row[] {
  const surfaces = entities.filter(
    (entity) => "points" in entity && entity.type !== "fence" && entity.type !== "structure",
  );
  const newArea = (surface: Surface | Path): number => (surface.existing ? 0 : areaOf(surface));
  return rollups(
    surfaces,
    (group): Row => ({
      name: group[0]!.material ?? group[0]!.type,
      amount: group.every(({ existing }) => existing)
        ? "existing"
        : `${count(sum(group, newArea))} m²`,
      symbol: ({ x, y }) => {
        const swatch = { x: x - 11, y: y - 7, width: 22, height: 14, rx: 2 };
        return el("rect", { ...swatch, ...paintOf(textureOf(group[0]!)) });
      },
    }),
    (surface) => surface.material ?? surface.type,
  ).map(([, row]) => row);
}

function fixtureRows(entities: readonly Entity[]): Row[] {
  return (["light", "sprinkler"] as const).flatMap((type) => {
    const { length } = entities.filter((entity) => entity.type === type);
    const symbol = (at: Point): Content => fixtureSymbol(type, at);
    return length > 0 ? [{ name: `${type}s`, amount: count(length), symbol }] : [];
  });
}

/** Breaks a title into at most three lines. */
function wrap(title: string): string[] {
  const lines = title.match(/\S.{0,17}(?=\s|$)|\S{1,18}/gu) ?? [];
  return lines.length > 3 ? [...lines.slice(0, 2), clip(lines.slice(2).join(" "), 18)] : lines;
}

/** The title and the keys, laid out downwards from 0, 0. */
export function drawPanel(
  plan: Plan,
  schedule: Iterable<ScheduleEntry>,
  changes: readonly Change<Entity>[],
  subtitle: string | undefined,
): { content: Content; height: number } {
  const content: Content[] = [];
  const faint = { fill: colors.faint };
  let y = -4;
  for (const line of wrap(plan.name ?? "Garden plan")) {
    content.push(text(0, (y += 28), line, { "font-family": fonts.title, "font-size": 25 }));
  }
  if (subtitle) content.push(text(0, (y += 22), clip(subtitle, 38), faint));

  const sections: [string, Row[]][] = [
    ["THIS RUN", changeRows(changes)],
    ["PLANTING", plantRows(schedule)],
    ["MATERIALS", [...materialRows(plan.entities), ...fixtureRows(plan.entities)]],
  ];
  for (const [heading, rows] of sections.filter(([, { length }]) => length > 0)) {
    content.push(
      text(0, (y += 32), heading, { ...faint, "font-size": 10, "letter-spacing": 1.8 }),
      el("path", { d: data`M0 ${(y += 7)}H${PANEL_WIDTH}`, stroke: colors.rule }),
    );
    y += 4;
    for (const { symbol, name, isLatin, detail, amount } of rows.slice(0, MAX_ROWS)) {
      const height = detail ? 29 : isLatin ? 26 : 21;
      const middle = y + height / 2;
      const style = { "font-style": isLatin ? "italic" : undefined };
      content.push(
        symbol({ x: 12, y: middle }),
        text(32, middle + (detail ? -1 : 4), clip(name, 28), style),
        detail && text(32, middle + 10, clip(detail, 34), { ...faint, "font-size": 9.5 }),
        text(PANEL_WIDTH, middle + 4, amount, { "text-anchor": "end" }),
      );
      y += height;
    }
    const more = rows.length - MAX_ROWS;
    if (more > 0) content.push(text(32, (y += 16), `and ${count(more)} more`, faint));
  }
  return { content, height: y };
}

/** The scale bar and the north point, at the foot of the panel. */
export function drawFooter(frame: Frame): Content {
  const step = tickStep(0, 150 / frame.scale, 3);
  const steps = Math.floor(180 / (step * frame.scale));
  const width = step * frame.scale;
  const small = { "font-size": 9.5, fill: colors.faint };
  const [x, y] = [PANEL_WIDTH - 20, frame.height - 22];
  return [
    range(steps).map((i) => {
      const fill = i % 2 ? colors.paper : colors.ink;
      return el("rect", { ...hairline, x: i * width, y: y - 2, width, height: 5, fill });
    }),
    range(steps + 1).map((i) => {
      const label = `${round(i * step, 3)}${i === steps ? " m" : ""}`;
      return text(i * width, y - 8, label, { ...small, "text-anchor": i ? "middle" : undefined });
    }),
    text(0, y + 20, `Grid squares are ${gridStep(frame)} m`, small),
    el("circle", { ...hairline, cx: x, cy: y, r: 19, stroke: colors.faint }),
    el("path", { ...hairline, d: data`M${x} ${y - 19}l7 32-7-6-7 6z` }),
    el("path", { d: data`M${x} ${y - 19}v26l-7 6z` }),
    text(x, y - 25, "N", { "text-anchor": "middle", "font-size": 11 }),
  ];
}
