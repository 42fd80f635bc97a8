import { Float, float, t, toDisplayText } from "@tidelock/core";
import type { Api, ModuleResolver, RuntimeOptions, Value } from "@tidelock/core";
import { limits } from "../limits.js";
import { actionApi } from "./api-actions.js";
import { httpRequest } from "./api-http.js";
import { triggerApi } from "./api-triggers.js";
import { declare, named, type Call } from "./call.js";
import { plainText, text } from "./coercion.js";
import { decodeJson, encodeJson } from "./json.js";
import { prelude } from "./prelude.js";

function isScalar(value: Value): value is number | bigint | boolean | Float {
  return ["number", "bigint", "boolean"].includes(typeof value) || value instanceof Float;
}

function toSaved(value: Value): string | undefined {
  if (value === undefined || typeof value === "string") return value;
  if (isScalar(value)) return plainText(value);
  if (value instanceof Uint8Array) throw new Error("the value is not UTF-8");
  throw new Error("save tables with sideporch.json.encode");
}

function fitsAsKey(key: string): boolean {
  return Buffer.byteLength(key) <= limits.dataKeyBytes;
}

/** The members of `sideporch` that the host implements. The prelude adds the rest. */
export const sideporch = {
  ...triggerApi,
  ...actionApi,
  get: declare(
    {
      description: "Reads what this automation has saved under a key.",
      params: [["key", text]],
      returns: t.optional(t.string),
    },
    (key, { context }) => (fitsAsKey(key) ? context.script.data.get(key) : undefined),
  ),
  set: declare(
    {
      description: "Saves a string, a number or a boolean as text, at once. `nil` deletes the key.",
      params: [
        ["key", text],
        ["value", t.optional(t.any)],
      ],
      quota: "writes",
    },
    (key, given, { context }) =>
      named("set", () => {
        const value = toSaved(given);
        if (!fitsAsKey(key) || Buffer.byteLength(value ?? "") > limits.dataValueBytes) {
          throw new Error("key or value is too long");
        }
        context.script.data.set(key, value);
      }),
  ),
  now: declare({ description: "The time in Unix seconds.", returns: t.integer }, () =>
    Math.floor(Date.now() / 1000),
  ),
  secret: declare(
    {
      description: "Reads one of the server's secrets. Its value is hidden wherever it is shown.",
      params: [["name", text]],
      returns: t.optional(t.string),
    },
    (name, { context }) => {
      const value = context.script.secret(name);
      // Not nil: a script that compares a token with it would let a missing token in.
      if (value !== null) return value;
      throw new Error(`sideporch.secret: ${name} cannot be read, as its key is not in secret.key`);
    },
  ),
  setting: declare(
    {
      description: "Reads one of this automation's settings. A number is always a float.",
      params: [["name", text]],
      returns: t.optional(t.union(t.string, t.number, t.boolean)),
    },
    (name, { context: { script } }) => {
      const value = Object.hasOwn(script.settings, name) ? script.settings[name] : undefined;
      return typeof value === "number" ? float(value) : value;
    },
  ),
  json: {
    null: null,
    encode: declare(
      {
        description: "Writes a value as compact JSON with sorted keys.",
        params: [["value", t.any]],
        returns: t.string,
      },
      (value) => named("json.encode", () => encodeJson(value)),
    ),
    decode: declare(
      { description: "Reads JSON text.", params: [["text", text]], returns: t.any },
      (json, { context }) =>
        named("json.decode", () => decodeJson(json, context.script.integerBits)),
    ),
  },
  http: { request: httpRequest },
} satisfies Api<Call>;

/** The prelude has turned every argument but numbers into a string. */
const print = declare({ rest: ["values", t.any] }, (values, { context: call }) => {
  if (call.logIsFull) return;
  const shown = values.map((it) => (isScalar(it) ? plainText(it) : toDisplayText(it as string)));
  call.log(shown.join("\t"));
});

const findLibrary: ModuleResolver<Call> = (name, { context }) => {
  const source = name.length <= limits.nameChars ? context.script.link.ask("library", name) : null;
  if (typeof source === "string") return { name: `${name}.lua`, source };
  throw new Error(`require: there is no library named \`${name}\``);
};

export const runtimeOptions: Omit<RuntimeOptions<Call>, "engine"> = {
  api: { sideporch, print },
  require: findLibrary,
  prelude,
  removeGlobals: ["load", "collectgarbage"],
  limits: {
    instructions: limits.instructionsPerCall,
    timeMs: limits.callMs,
    memoryBytes: limits.memoryBytes,
    stringBytes: limits.memoryBytes,
    // Only `warn` gets here, and Sideporch shows no warnings.
    outputLines: 0,
  },
  quotas: {
    actions: limits.actionsPerCall,
    responses: limits.responsesPerCall,
    requests: limits.requestsPerCall,
    writes: limits.writesPerCall,
  },
};

/** Sideporch's words for each reason to stop a call. */
export const stopMessages: Readonly<Record<string, string>> = {
  instructions: "stopped: the script ran too long",
  time: "stopped: the script ran too long (over 15 seconds)",
  memory: "stopped: the script used too much memory",
  string: "stopped: the script used too much memory",
  actions: "stopped: too many posts or reactions in one run",
  responses: "stopped: too many responses in one run",
  requests: "stopped: more than 10 HTTP requests in one run",
  writes: "stopped: more than 10,000 writes of saved data in one run",
};
