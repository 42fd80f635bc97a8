/**
 * Lets `instanceof` know a class's instances by name. An engine and its embedder can each have a
 * copy of core, as they do when one is installed globally, and values must still pass between them.
 */
export function brand(type: { prototype: object }, name: string): void {
  const mark = Symbol.for(`tidelock.${name}`);
  Object.defineProperty(type.prototype, mark, { value: true });
  Object.defineProperty(type, Symbol.hasInstance, {
    value: (value: unknown) => typeof value === "object" && value !== null && mark in value,
  });
}
