import { boundsOfPoint, enclose, grow } from "../geometry/bounds.js";
import { boundsOf } from "../geometry/figures.js";
import type { Bounds, Entity, Point } from "../plan/model.js";
import { data } from "./markup.js";

export const MARGIN = 28;
export const MAP_WIDTH = 880;
const MAX_MAP_HEIGHT = 1_040;
const LEAST_HEIGHT = 560;
const PADDING = 36;
const LEAST_SPAN_METRES = 6;

function drawnBounds(entity: Entity): Bounds {
  return grow(boundsOf(entity), entity.type === "plant" ? entity.spread / 2 : 0);
}

/** The part of the sheet that shows the ground, and the way from metres to it. */
export class Frame {
  /** Sheet units to a metre. */
  readonly scale: number;
  readonly height: number;
  /** The ground that is in view. */
  readonly view: Bounds;

  constructor(entities: readonly Entity[], panelHeight: number) {
    const all = enclose(entities.map(drawnBounds)) ?? grow(boundsOfPoint({ x: 0, y: 0 }), 5);
    const across = Math.max(all.maxX - all.minX, LEAST_SPAN_METRES);
    const up = all.maxY - all.minY;
    this.scale = Math.min((MAP_WIDTH - 2 * PADDING) / across, (MAX_MAP_HEIGHT - 2 * PADDING) / up);
    const ownHeight = Math.max(LEAST_HEIGHT, up * this.scale + 2 * PADDING);
    // Extra height goes below, so that the garden stays put when a run lengthens the panel.
    this.height = Math.round(Math.max(ownHeight, panelHeight));
    const minX = (all.minX + all.maxX - MAP_WIDTH / this.scale) / 2;
    const maxY = (all.minY + all.maxY + ownHeight / this.scale) / 2;
    const [maxX, minY] = [minX + MAP_WIDTH / this.scale, maxY - this.height / this.scale];
    this.view = { minX, minY, maxX, maxY };
  }

  at({ x, y }: Point): Point {
    return { x: (x - this.view.minX) * this.scale, y: (this.view.maxY - y) * this.scale };
  }

  line(points: readonly Point[]): string {
    const onSheet = points.map((point) => this.at(point));
    return `M${onSheet.map(({ x, y }) => data`${x} ${y}`).join(" ")}`;
  }

  outline(points: readonly Point[]): string {
    return `${this.line(points)}Z`;
  }
}
