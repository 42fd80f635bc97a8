import type { Change } from "../canvas/journal.js";
import { checkPlan } from "../plan/check.js";
import type { Entity, Plan } from "../plan/model.js";
import { Frame, MAP_WIDTH, MARGIN } from "./frame.js";
import { drawMap, ofType } from "./map.js";
import { data, el } from "./markup.js";
import { drawFooter, drawPanel, FOOTER_HEIGHT, PANEL_WIDTH } from "./panel.js";
import { plantDefinitions, scheduleOf } from "./plants.js";
import { textureDefinitions } from "./textures.js";
import { colors, fonts } from "./theme.js";

export interface SvgOptions {
  /** A run's `changes`, to mark on the drawing. */
  readonly changes?: readonly Change<Entity>[];
  /** A line under the plan's name, such as the name of the automation. */
  readonly subtitle?: string;
}

/**
 * Draws a plan as a sheet with a planting schedule, a key and a scale. It has no scripts, styles
 * or links to other files, and all names are escaped, so it is safe to put into a page.
 */
export function renderSvg(given: Plan, { changes = [], subtitle }: SvgOptions = {}): string {
  const plan = checkPlan(given);
  const schedule = scheduleOf(plan, ofType(plan, "plant"));
  const panel = drawPanel(plan, schedule.values(), changes, subtitle);
  const frame = new Frame(
    [...plan.entities, ...changes.flatMap(({ before }) => before ?? [])],
    panel.height + FOOTER_HEIGHT,
  );
  const [width, height] = [MAP_WIDTH + PANEL_WIDTH + 3 * MARGIN, frame.height + 2 * MARGIN];
  const window = { x: MARGIN, y: MARGIN, width: MAP_WIDTH, height: frame.height };
  const sheet = el(
    "svg",
    {
      xmlns: "http://www.w3.org/2000/svg",
      viewBox: `0 0 ${width} ${height}`,
      role: "img",
      fill: colors.ink,
      "font-family": fonts.text,
      "font-size": 12,
      "stroke-linejoin": "round",
    },
    el("title", {}, plan.name ?? "Garden plan"),
    el("defs", {}, textureDefinitions(), plantDefinitions()),
    el("rect", { width, height, fill: colors.paper }),
    el("svg", window, drawMap(plan, schedule, changes, frame)),
    el("rect", { ...window, fill: "none", stroke: colors.rule }),
    el(
      "g",
      { transform: data`translate(${MAP_WIDTH + 2 * MARGIN} ${MARGIN})` },
      panel.content,
      drawFooter(frame),
    ),
  );
  return `${sheet.xml}\n`;
}
