// A working engine with one fault put in. The query of this module's URL names the fault.
import { spawn } from "node:child_process";
import fengari from "@tidelock/engine-fengari";

const ignoring = (limit) => ({
  unit: (unit) => ({ limits: { ...unit.limits, [limit]: Infinity } }),
});

const skipping = (guard) => ({
  unit: (unit) => ({
    callHost: (binding, args) => unit.callHost({ ...binding, [guard]: undefined }, args),
  }),
});

/** Does something just before it runs an endless loop, and is sound otherwise. */
const onEndlessLoop = (misbehave) => ({
  run(state, chunk, unit) {
    if (new TextDecoder().decode(chunk.bytes).includes("while true")) misbehave();
    return state.run(chunk, unit);
  },
});

const hoard = [];
const take = (megabytes) => hoard.push(Buffer.alloc(megabytes * 1e6, 1));
const block = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
let wasStopped = false;
let onlyState;

const faults = {
  instructions: ignoring("instructions"),
  memory: ignoring("memoryBytes"),
  string: ignoring("stringBytes"),
  time: { unit: (unit) => ({ poll: () => unit.stopped }) },
  "output-lines": {
    unit: (unit) => ({ print: (level, text) => unit.wantedOutputBytes && unit.print(level, text) }),
  },
  "output-bytes": {
    unit: (unit) => ({
      print: (level, text) => unit.print(level, text.slice(0, unit.wantedOutputBytes - 1)),
    }),
  },
  capability: skipping("capability"),
  quota: skipping("quota"),

  "declines-memory": { manifest: { enforces: ["instructions", "timeMs", "stringBytes"] } },
  "other-language": { manifest: { language: "forth" } },
  "claims-little": { manifest: { version: "1.0", integerBits: 8 } },
  "no-features": { manifest: { features: undefined } },
  "hostile-name": { manifest: { name: '<a href="x">|\x1b[2J&' } },

  hangs: onEndlessLoop(() => block(Infinity)),
  exits: onEndlessLoop(() => {
    console.log("last words");
    process.exit(0);
  }),
  "leaves-a-process": onEndlessLoop(() => {
    // It lives for as long as anything reads its output.
    const code = `setInterval(() => require("node:fs").writeSync(1, "."), 50)`;
    spawn(process.execPath, ["-e", code], { stdio: "inherit" });
    process.exit(1);
  }),
  crashes: onEndlessLoop(() => process.kill(process.pid, "SIGSEGV")),
  throws: onEndlessLoop(() => {
    throw new RangeError("<a trap> \x1b[2J");
  }),
  "eats-memory": onEndlessLoop(() => {
    for (let megabytes = 0; megabytes < 1_500; megabytes += 50) take(50);
    block(Infinity);
  }),
  late: onEndlessLoop(() => block(1_600)),
  greedy: onEndlessLoop(() => take(300)),

  "wrong-reason": { unit: (unit) => ({ halt: () => unit.halt("string") }) },
  "breaks-after-stop": {
    run(state, chunk, unit) {
      const outcome = wasStopped ? { values: [] } : state.run(chunk, unit);
      wasStopped ||= unit.stopped;
      return outcome;
    },
  },
  "loses-state": {
    run: async (state, chunk, unit) => ({
      ...(await state.run(chunk, unit)),
      stateLost: unit.stopped,
    }),
  },
  "shares-state": { open: (template) => (onlyState ??= override(template.open(), { close() {} })) },
  "cuts-at-nul": {
    unit: (unit) => ({ print: (level, text) => unit.print(level, text.slice(0, nulIn(text))) }),
  },
};

function nulIn(text) {
  const index = text.indexOf(typeof text === "string" ? "\0" : 0);
  return index < 0 ? undefined : index;
}

/** `target` with some members replaced. The others still act on `target` itself. */
function override(target, members) {
  return new Proxy(target, {
    get(_, key) {
      if (key in members) return members[key];
      return typeof target[key] === "function" ? target[key].bind(target) : target[key];
    },
  });
}

export default function brokenEngine(name = new URL(import.meta.url).search.slice(1)) {
  const fault = faults[name];
  const { open = (template) => template.open(), unit: tamper = () => ({}) } = fault;
  const { run = (state, chunk, unit) => state.run(chunk, unit) } = fault;
  const engine = fengari();
  return {
    manifest: { ...engine.manifest, ...fault.manifest },
    async prepare(environment) {
      const template = await engine.prepare(environment);
      return {
        open() {
          const state = open(template);
          return override(state, {
            run: (chunk, unit) => run(state, chunk, override(unit, tamper(unit))),
          });
        },
      };
    },
  };
}
