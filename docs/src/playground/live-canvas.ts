import { MemoryCanvas, parsePlan, renderSvg } from "@tidelock/host-garden";
import type { Entity, SvgOptions } from "@tidelock/host-garden";
import planJson from "../../../examples/garden/plan.json?raw";
import type { Drawing } from "./protocol.js";

/** Drawing in mid-run is on the script's clock, so it may take only this share of the time. */
const DRAWING_SHARE = 0.15;

/** The sample plan, which can be drawn while a script is changing it. */
export class LiveCanvas extends MemoryCanvas {
  #hasChanged = false;
  #nextDrawingAt = 0;

  constructor() {
    super(parsePlan(planJson));
  }

  override put(entity: Entity): void {
    super.put(entity);
    this.#hasChanged = true;
  }

  override remove(id: string): void {
    super.remove(id);
    this.#hasChanged = true;
  }

  draw(options?: SvgOptions): Drawing {
    const plan = this.toPlan();
    const svg = new Blob([renderSvg(plan, options)], { type: "image/svg+xml" });
    this.#hasChanged = false;
    this.#nextDrawingAt = 0;
    return { svg, entities: plan.entities.length, canUndo: this.canUndo, canRedo: this.canRedo };
  }

  drawIfDue(options: SvgOptions): Drawing | undefined {
    const startedAt = performance.now();
    if (!this.#hasChanged || startedAt < this.#nextDrawingAt) return undefined;
    const drawing = this.draw(options);
    this.#nextDrawingAt = startedAt + (performance.now() - startedAt) / DRAWING_SHARE;
    return drawing;
  }
}
