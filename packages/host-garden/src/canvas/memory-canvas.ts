import { TidelockError } from "@tidelock/core";
import { GardenError } from "../errors.js";
import { boundsOf } from "../geometry/figures.js";
import { checked, checkPlan } from "../plan/check.js";
import { entity as entitySchema, pointCount } from "../plan/entities.js";
import type { Bounds, Entity, EntityType, Plan, Site } from "../plan/model.js";
import type { Canvas } from "./canvas.js";
import { History, type Capacity } from "./history.js";
import { Journal } from "./journal.js";
import { byOrder, Layer, nearestSlot, type Slot } from "./layer.js";

export const defaultCapacity: Capacity = Object.freeze({
  entities: 50_000,
  points: 250_000,
  undoSteps: 100,
});

/** Undoing more changes than this rebuilds the index instead of editing it. */
const BULK_CHANGES = 1_000;

/** A plan in memory, with a spatial index, undo and redo. */
export class MemoryCanvas implements Canvas {
  readonly site: Site;
  readonly #capacity: Capacity;
  readonly #history: History;
  readonly #slots = new Map<string, Slot>();
  readonly #layers = new Map<EntityType, Layer>();
  #openStep: Journal<Slot> | undefined;
  #points = 0;
  #nextOrder = 0;
  #lastNumber = 0;

  /** Throws a {@link GardenError} if the plan is not valid or does not fit. */
  constructor(plan: Plan = { version: 1, entities: [] }, capacity: Partial<Capacity> = {}) {
    this.#capacity = resolveCapacity(capacity);
    this.#history = new History(this.#capacity);
    const { name, currency, species, prices, terrain, entities } = checkPlan(plan);
    this.site = { name, currency, species, prices, terrain };
    for (const entity of entities) {
      this.#swap(undefined, this.#slotFor(entity, undefined));
      // New ids start past these, so that the id of a removed entity is not given to another.
      this.#lastNumber = Math.max(
        this.#lastNumber,
        Number(/-(\d{1,9})$/.exec(entity.id)?.[1] ?? 0),
      );
    }
  }

  get canUndo(): boolean {
    return this.#history.done.length > 0;
  }

  get canRedo(): boolean {
    return this.#history.undone.length > 0;
  }

  /** The plan as it is now. Later changes leave it alone. */
  toPlan(): Plan {
    const site = Object.entries(this.site).filter(([, value]) => value !== undefined);
    return { version: 1, ...Object.fromEntries(site), entities: this.entities() };
  }

  get(id: string): Entity | undefined {
    return this.#slots.get(id)?.entity;
  }

  entities(type?: EntityType): Entity[] {
    return inOrder([...this.#layersOf(type)].map(({ slots }) => slots));
  }

  touching(bounds: Bounds, type?: EntityType): Entity[] {
    return inOrder([...this.#layersOf(type)].map(({ tree }) => tree.search(bounds)));
  }

  nearest(
    from: Bounds,
    distanceTo: (entity: Entity) => number,
    type?: EntityType,
  ): Entity | undefined {
    return nearestSlot(this.#layersOf(type), from, distanceTo)?.entity;
  }

  newId(type: EntityType): string {
    let id: string;
    do id = `${type}-${++this.#lastNumber}`;
    while (this.#slots.has(id));
    return id;
  }

  /** Adds or replaces an entity. Outside a step, the change is a step of its own. */
  put(entity: Entity): void {
    const valid = checked(entitySchema, entity, () => "the entity");
    const before = this.#slots.get(valid.id);
    this.#change(valid.id, before, this.#slotFor(valid, before));
  }

  remove(id: string): void {
    this.#change(id, this.#slots.get(id), undefined);
  }

  beginStep(): () => void {
    this.#refuseInStep("begin another");
    const step = (this.#openStep = new Journal());
    return () => {
      if (this.#openStep !== step) return;
      this.#openStep = undefined;
      this.#history.add(step.changes());
    };
  }

  /** Reverts the last step, such as a whole run. Gives `false` if there is none. */
  undo(): boolean {
    return this.#travel("undo");
  }

  /** Restores the last step that was undone. Gives `false` if there is none. */
  redo(): boolean {
    return this.#travel("redo");
  }

  #travel(way: "undo" | "redo"): boolean {
    this.#refuseInStep(way);
    const { done, undone } = this.#history;
    const step = (way === "undo" ? done : undone).pop();
    if (step === undefined) return false;
    if (step.changes.length > BULK_CHANGES) this.#layers.forEach((layer) => layer.dropIndex());
    for (const { before, after } of step.changes) {
      if (way === "undo") this.#swap(after, before);
      else this.#swap(before, after);
    }
    (way === "undo" ? undone : done).push(step);
    return true;
  }

  #refuseInStep(action: string): void {
    if (this.#openStep === undefined) return;
    throw new GardenError("STEP_IN_PROGRESS", `cannot ${action} while a step is in progress`);
  }

  #slotFor(entity: Entity, replaced: Slot | undefined): Slot {
    const { entities, points } = this.#capacity;
    if (replaced === undefined && this.#slots.size >= entities) throw full(entities, "entities");
    const freed = replaced ? pointCount(replaced.entity) : 0;
    if (this.#points - freed + pointCount(entity) > points) throw full(points, "points");
    const { minX, minY, maxX, maxY } = boundsOf(entity);
    const order = replaced?.order ?? this.#nextOrder++;
    return { minX, minY, maxX, maxY, entity, order, state: "absent" };
  }

  #change(id: string, before: Slot | undefined, after: Slot | undefined): void {
    if (before === after) return;
    this.#swap(before, after);
    if (this.#openStep) this.#openStep.record(id, before, after);
    else this.#history.add([{ id, before, after }]);
  }

  #swap(old: Slot | undefined, slot: Slot | undefined): void {
    if (old !== undefined) {
      if (slot === undefined) this.#slots.delete(old.entity.id);
      this.#layer(old.entity.type).delete(old);
      this.#points -= pointCount(old.entity);
    }
    if (slot !== undefined) {
      this.#slots.set(slot.entity.id, slot);
      this.#layer(slot.entity.type).add(slot);
      this.#points += pointCount(slot.entity);
    }
  }

  #layer(type: EntityType): Layer {
    let layer = this.#layers.get(type);
    if (layer === undefined) this.#layers.set(type, (layer = new Layer()));
    return layer;
  }

  #layersOf(type: EntityType | undefined): Iterable<Layer> {
    return type === undefined ? this.#layers.values() : [this.#layer(type)];
  }
}

function inOrder(lists: (readonly Slot[])[]): Entity[] {
  // `concat` is many times quicker than `flat`.
  const slots = ([] as Slot[]).concat(...lists);
  return slots.sort(byOrder).map((slot) => slot.entity);
}

function full(most: number, what: string): GardenError {
  return new GardenError("PLAN_TOO_LARGE", `the plan cannot hold more than ${most} ${what}`);
}

function resolveCapacity(overrides: Partial<Capacity>): Capacity {
  const capacity = { ...defaultCapacity };
  for (const [name, value] of Object.entries(overrides) as [keyof Capacity, number?][]) {
    if (!Object.hasOwn(capacity, name)) {
      const known = Object.keys(capacity).join(", ");
      throw new TidelockError("INVALID_LIMIT", `unknown capacity "${name}"; there are ${known}`);
    }
    if (value !== undefined && !(typeof value === "number" && value >= 1)) {
      throw new TidelockError("INVALID_LIMIT", `capacity.${name} must be at least 1`);
    }
    capacity[name] = value ?? capacity[name];
  }
  return capacity;
}
