import type { Bounds, Entity, EntityType, Site } from "../plan/model.js";

/**
 * What automations need of an editor. {@link MemoryCanvas} is a complete one.
 *
 * Entities are values: neither side changes one in place. Those that a run passes to `put` are
 * valid. Lists come in drawing order. If a method throws, the script gets the error's message.
 */
export interface Canvas {
  readonly site: Site;
  get(id: string): Entity | undefined;
  /** All entities, or those of one type. */
  entities(type?: EntityType): readonly Entity[];
  /** At least the entities whose {@link boundsOf} touch `bounds`. */
  touching(bounds: Bounds, type?: EntityType): readonly Entity[];
  /**
   * The first entity with the least finite `distanceTo`. That is never less than the gap between
   * `from` and the entity's bounds, so an index can skip most of them.
   */
  nearest(
    from: Bounds,
    distanceTo: (entity: Entity) => number,
    type?: EntityType,
  ): Entity | undefined;
  /** An id that no entity has. */
  newId(type: EntityType): string;
  /** Adds an entity, or replaces the one with its id. */
  put(entity: Entity): void;
  remove(id: string): void;
  /** Makes one undo step of all changes until the function it returns is called. */
  beginStep(): () => void;
}
