export const engineNames = ["wasmoon", "fengari", "quickjs"];

export const moduleOf = (name) => new URL(import.meta.resolve(`@tidelock/engine-${name}`));

export const loadEngine = async (name) => (await import(moduleOf(name).href)).default();

/** A working engine with one fault of `broken-engine.js` put in. */
export const brokenEngine = (fault) => new URL(`broken-engine.js?${fault}`, import.meta.url);
