import { range } from "d3-array";
import { reachOf } from "../geometry/coverage.js";
import { interpolate, lineLength, pointDistance } from "../geometry/lines.js";
import type { Fence, Fixture, Point, Structure } from "../plan/model.js";
import type { Frame } from "./frame.js";
import { data, el, type Content, type Markup } from "./markup.js";
import { colors, hairline } from "./theme.js";

/** Of posts or rafters, so that the size of a drawing follows that of its plan. */
const MAX_REPEATS = 60;

/** How far something this tall throws its shadow on the sheet, in each direction. */
export function shadowOffset(height: number, frame: Frame): number {
  return Math.min(Math.sqrt(height) * 0.13 * frame.scale, 14);
}

export function drawShadow(built: Structure | Fence, frame: Frame): Content {
  const offset = shadowOffset(built.height, frame);
  const isSolid = built.type === "structure" && !openRoof.test(built.kind);
  const d = built.type === "fence" ? frame.line(built.points) : frame.outline(built.points);
  const paint = isSolid ? {} : { fill: "none", stroke: colors.shadow, "stroke-width": 3 };
  const by = isSolid ? offset : offset / 2;
  return el("path", { d, transform: data`translate(${by} ${-by})`, ...paint });
}

function posts(points: readonly Point[], frame: Frame, size: number): Markup {
  const squares = points
    .map((point) => frame.at(point))
    .map(({ x, y }) => data`M${x - size / 2} ${y - size / 2}h${size}v${size}h${-size}z`);
  return el("path", { d: squares.join(""), fill: "#5d4a33" });
}

export function drawFence({ points }: Fence, frame: Frame): Content {
  const bay = Math.max(1.8, 14 / frame.scale, lineLength(points) / MAX_REPEATS);
  const stands = points.slice(1).flatMap((end, i) => {
    const bays = Math.round(pointDistance(points[i]!, end) / bay);
    return range(bays).map((n) => interpolate(points[i]!, end, n / bays));
  });
  return [
    el("path", { d: frame.line(points), fill: "none", stroke: "#7a6344", "stroke-width": 2 }),
    posts([...stands, points.at(-1)!], frame, 4.5),
  ];
}

const openRoof = /pergola|arbou?r|arch/i;
const glassRoof = /greenhouse|glasshouse|conservatory|frame/i;

/** Lines across a four-sided roof, and its ridge. */
function roofLines(points: readonly Point[], gap: number, frame: Frame): [string, string] {
  if (points.length !== 4) return ["", ""];
  const turned = pointDistance(points[0]!, points[1]!) < pointDistance(points[1]!, points[2]!);
  const [a, b, c, d] = range(4).map((i) => points[(i + Number(turned)) % 4]!) as Quad;
  const count = Math.min(Math.round(pointDistance(a, b) / gap), MAX_REPEATS);
  const rafters = range(1, count).map((i) =>
    frame.line([interpolate(a, b, i / count), interpolate(d, c, i / count)]),
  );
  return [rafters.join(""), frame.line([interpolate(a, d, 0.5), interpolate(b, c, 0.5)])];
}

type Quad = [Point, Point, Point, Point];

export function drawStructure({ kind, points }: Structure, frame: Frame): Content {
  const d = frame.outline(points);
  const [rafters, ridge] = roofLines(points, Math.max(0.5, 5 / frame.scale), frame);
  if (openRoof.test(kind)) {
    const beams = { fill: "none", stroke: "#9c7c4f", "stroke-width": 2.5 };
    return [el("path", { d: d + rafters, ...beams }), posts(points, frame, 7)];
  }
  const [fill, stroke] = glassRoof.test(kind)
    ? ["#e2eff0", "#8fb0b3"]
    : /house|home|garage/i.test(kind)
      ? ["#f4f1ea", undefined]
      : ["#cdb893", "#a68e66"];
  return [
    el("path", { d, fill }),
    stroke && el("path", { ...hairline, d: rafters + ridge, stroke }),
    el("path", { ...hairline, d, "stroke-width": stroke ? 1.5 : 3.5, "stroke-linejoin": "miter" }),
  ];
}

export function drawReach(fixture: Fixture, frame: Frame): Content {
  const d = frame.outline(reachOf(fixture));
  if (fixture.type === "light") return el("path", { d, fill: colors.lamp, opacity: 0.2 });
  const wet = { fill: colors.water, "fill-opacity": 0.08, stroke: colors.water };
  return el("path", { d, ...wet, "stroke-opacity": 0.5, "stroke-dasharray": "2 3" });
}

export function fixtureSymbol(type: Fixture["type"], { x, y }: Point): Content {
  const dot = { cx: x, cy: y, r: 4.5 };
  if (type === "sprinkler") {
    return [
      el("circle", { ...dot, fill: colors.paper, stroke: colors.water, "stroke-width": 1.4 }),
      el("circle", { ...dot, r: 2, fill: colors.water }),
    ];
  }
  return [
    el("circle", { ...dot, ...hairline, fill: colors.lamp }),
    el("path", { ...hairline, d: data`M${x - 3} ${y - 3}l6 6m0-6l-6 6` }),
  ];
}
