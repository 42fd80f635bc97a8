import RBush from "rbush";
import TinyQueue from "tinyqueue";
import { gapBetween } from "../geometry/bounds.js";
import { pointCount } from "../plan/entities.js";
import type { Bounds, Entity } from "../plan/model.js";

/** An entity with its bounds and its place in the drawing order. */
export interface Slot extends Bounds {
  readonly entity: Entity;
  readonly order: number;
  /** A deleted slot stays in its layer's list until the next sweep, so deleting needs no search. */
  state: "absent" | "present" | "deleted";
}

export function byOrder(a: Slot, b: Slot): number {
  return a.order - b.order;
}

type TreeNode = Bounds & ({ leaf: true; children: Slot[] } | { leaf: false; children: TreeNode[] });

/** The entities of one type. Its R-tree is brought up to date only when something is looked for. */
export class Layer {
  readonly #unindexed = new Set<Slot>();
  #list: Slot[] = [];
  #size = 0;
  #deletedPoints = 0;
  #tree: RBush<Slot> | undefined;

  add(slot: Slot): void {
    if (slot.state === "absent") this.#list.push(slot);
    slot.state = "present";
    this.#size++;
    // Past this share, loading a new tree is quicker than inserting into the old one.
    if (this.#tree && this.#unindexed.add(slot).size > this.#size / 3) this.dropIndex();
  }

  delete(slot: Slot): void {
    slot.state = "deleted";
    this.#size--;
    this.#deletedPoints += pointCount(slot.entity);
    if (this.#deletedPoints > this.#size) this.#sweep();
    if (this.#tree && !this.#unindexed.delete(slot)) this.#tree.remove(slot);
  }

  /** In drawing order. */
  get slots(): readonly Slot[] {
    if (this.#list.length > this.#size) this.#sweep();
    return this.#list.sort(byOrder);
  }

  #sweep(): void {
    for (const slot of this.#list) if (slot.state === "deleted") slot.state = "absent";
    this.#list = this.#list.filter(({ state }) => state === "present");
    this.#deletedPoints = 0;
  }

  dropIndex(): void {
    this.#tree = undefined;
    this.#unindexed.clear();
  }

  get tree(): RBush<Slot> {
    this.#tree ??= new RBush<Slot>().load(this.slots);
    if (this.#unindexed.size > 0) {
      for (const slot of this.#unindexed) this.#tree.insert(slot);
      this.#unindexed.clear();
    }
    return this.#tree;
  }
}

type Candidate = { node: TreeNode; gap: number };
const byGap = (a: Candidate, b: Candidate): number => a.gap - b.gap;

/** Best-first search over several trees at once. Of equally near slots, the first drawn wins. */
export function nearestSlot(
  layers: Iterable<Layer>,
  from: Bounds,
  distanceTo: (entity: Entity) => number,
): Slot | undefined {
  const queue = new TinyQueue<Candidate>([], byGap);
  for (const { tree } of layers) queue.push({ node: tree.toJSON() as TreeNode, gap: 0 });
  let best: Slot | undefined;
  let least = Number.MAX_VALUE;
  for (let next = queue.pop(); next !== undefined && next.gap <= least; next = queue.pop()) {
    if (!next.node.leaf) {
      for (const node of next.node.children) {
        const gap = gapBetween(from, node);
        if (gap <= least) queue.push({ node, gap });
      }
      continue;
    }
    for (const slot of next.node.children) {
      if (gapBetween(from, slot) > least) continue;
      const distance = distanceTo(slot.entity);
      if (distance > least || (distance === least && slot.order > best!.order)) continue;
      best = slot;
      least = distance;
    }
  }
  return best;
}
