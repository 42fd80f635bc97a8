import { hostFunctionFor, type HostCall } from "@tidelock/core";
import type { Canvas } from "../canvas/canvas.js";
import { Journal, type Change } from "../canvas/journal.js";
import { capabilityFor } from "../capabilities.js";
import type { Figure } from "../geometry/figures.js";
import { pointCount } from "../plan/entities.js";
import type { Entity, EntityType } from "../plan/model.js";

/** How often a run has used the plan. */
export interface Counters {
  /** Calls that look at the plan, however many entities they give. */
  reads: number;
  /** Entities moved, changed or removed. */
  mutations: number;
  creations: number;
}

/** One run's way to its canvas, which counts what it does and keeps what it changed. */
export class GardenContext {
  readonly counters: Counters = { reads: 0, mutations: 0, creations: 0 };
  readonly #journal = new Journal<Entity>();

  constructor(
    readonly canvas: Canvas,
    readonly tracked: boolean,
  ) {}

  changes(): Change<Entity>[] {
    return this.#journal.changes();
  }

  /** The canvas, for a call that counts as a read. */
  read(): Canvas {
    this.counters.reads++;
    return this.canvas;
  }

  entity(id: string): Entity {
    const entity = this.canvas.get(id);
    if (entity === undefined) throw new Error(`there is no entity with the id '${id}'`);
    return entity;
  }

  resolve<F extends Figure>(target: string | F): Entity | F {
    return typeof target === "string" ? this.entity(target) : target;
  }

  /** An entity that the run has the capability to change. */
  editable(id: string, call: HostCall): Entity {
    const entity = this.entity(id);
    call.demand(capabilityFor[entity.type]);
    return entity;
  }

  create<T extends EntityType, Fields extends object>(
    type: T,
    fields: Fields,
    call: HostCall,
  ): { id: string; type: T } & Fields {
    const entity = { id: this.canvas.newId(type), type, ...fields };
    this.#write(entity.id, undefined, entity as unknown as Entity, call);
    this.counters.creations++;
    return entity;
  }

  /** Without `after`, removes the entity. */
  change(before: Entity, after: Entity | undefined, call: HostCall): void {
    this.#write(before.id, before, after, call);
    this.counters.mutations++;
  }

  #write(id: string, before: Entity | undefined, after: Entity | undefined, call: HostCall): void {
    call.spend("changes");
    if (after === undefined) {
      this.canvas.remove(id);
    } else {
      call.spend("points", pointCount(after));
      this.canvas.put(after);
    }
    this.#journal.record(id, before, after);
  }
}

export const declare = hostFunctionFor<GardenContext>();

/** For loops over shapes, which can take long. */
export function poller(call: HostCall): () => void {
  return () => call.throwIfStopped();
}
