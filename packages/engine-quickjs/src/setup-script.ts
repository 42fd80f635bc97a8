/** Gives what `Intrinsics` holds, in its order. */
export const intrinsicsScript = "[Map, Map.prototype.set, Uint8Array]";

/**
 * Gives the two functions that turn a QuickJS context into a sandbox: `add`, which runs before
 * the host's prelude, and `remove`, which runs after it. They take what they need of the built-ins
 * now, since a script may replace any of them.
 */
export const setupScript = `
const { create, defineProperty, getPrototypeOf, hasOwn, keys } = Object;
const { apply, construct } = Reflect;
const { isArray } = Array;
const { Object: toObject, TypeError, globalThis: global } = globalThis;
const { prototype: plainObject } = Object;
const { prototype: plainFunction } = Function;
const define = (owner, key, value, enumerable) =>
  defineProperty(owner, key, { value, enumerable, writable: true, configurable: true });

// QuickJS makes these on first use, and the host reads them without running code.
for (const { prototype } of [Error, AggregateError, EvalError, InternalError, RangeError,
  ReferenceError, SyntaxError, TypeError, URIError]) prototype.name;

function removeClock() {
  const BuiltInDate = global.Date;
  function Date(...parts) {
    if (new.target === undefined) return new Date().toString();
    return construct(BuiltInDate, parts.length === 0 ? [Date.now()] : parts, new.target);
  }
  function now() {
    throw new TypeError("scripts have no clock; get the time from the host");
  }
  defineProperty(Date, "prototype", { value: BuiltInDate.prototype, writable: false });
  defineProperty(Date, "length", { value: BuiltInDate.length });
  define(Date.prototype, "constructor", Date, false);
  define(Date, "now", now, false);
  define(Date, "parse", BuiltInDate.parse, false);
  define(Date, "UTC", BuiltInDate.UTC, false);
  global.Date = Date;
}

function createRequire(resolveModule, compileModule, unitNumber) {
  const entries = create(null);

  function start(entry, found) {
    const { module } = entry;
    const body = compileModule(found);
    const ended = apply(body, module.exports, [module.exports, requireFrom(entry), module]);
    return getPrototypeOf(body) === plainFunction ? undefined : ended;
  }

  async function finish(entry, found, ended) {
    try {
      await (found ? start(entry, await found) : ended);
      entry.isLoaded = true;
      return entry.module.exports;
    } finally {
      if (!entry.isLoaded) entry.unit = 0;
    }
  }

  const requireFrom = (parent) => function require(name) {
    const known = typeof name === "string" ? entries[name] : undefined;
    // A load that a stop cut short belongs to an earlier unit, and starts again.
    if (known && (known.isLoaded || known.unit === unitNumber())) {
      let ancestor = known.isLoaded ? undefined : parent;
      while (ancestor && ancestor !== known) ancestor = ancestor.parent;
      return (!ancestor && known.promise) || known.module.exports;
    }
    const found = resolveModule(name);
    const module = { exports: {} };
    const entry = { module, parent, unit: unitNumber(), isLoaded: false, promise: undefined };
    entries[name] = entry;
    if (!isArray(found)) return (entry.promise = finish(entry, found));
    try {
      const ended = start(entry, found);
      if (ended) return (entry.promise = finish(entry, undefined, ended));
      entry.isLoaded = true;
      return module.exports;
    } finally {
      if (!entry.isLoaded && !entry.promise) entry.unit = 0;
    }
  };
  return requireFrom(undefined);
}

function add(console, api, resolveModule, compileModule, unitNumber) {
  removeClock();
  define(global, "console", console, false);
  if (resolveModule) {
    define(global, "require", createRequire(resolveModule, compileModule, unitNumber), false);
  }
  for (const name of keys(api)) {
    const value = api[name];
    const builtIn = hasOwn(global, name) ? global[name] : undefined;
    const isNamespace = toObject(value) === value && getPrototypeOf(value) === plainObject;
    if (isNamespace && toObject(builtIn) === builtIn) {
      for (const key of keys(value)) define(builtIn, key, value[key], true);
    } else {
      define(global, name, value, true);
    }
  }
}

function remove(paths) {
  const found = paths.map((path) => {
    const parts = path.split(".");
    const key = parts.pop();
    const owner = parts.reduce((value, part) => value?.[part], global);
    if (path !== "require" && !(owner && hasOwn(owner, key))) {
      throw new Error("removeGlobals: there is no global named '" + path + "'");
    }
    return [path, owner, key];
  });
  for (const [path, owner, key] of found) {
    if (!delete owner[key]) throw new Error("removeGlobals: '" + path + "' cannot be removed");
  }
}

return [add, remove];
`;
