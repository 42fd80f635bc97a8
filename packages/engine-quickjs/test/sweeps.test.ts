import { createRuntime } from "@tidelock/core";
import { quickjs } from "@tidelock/engine-quickjs";
import { describe, expect, test } from "vitest";
import { programs } from "./programs.js";

const api = {
  same: (value) => value,
  soon: async (value) => value,
  failSoon: () => Promise.reject(new Error("no")),
  never: () => new Promise(() => {}),
};
const runtime = await createRuntime({ engine: quickjs(), api });

const crossing = `
  const value = { list: [1n << 80n, "é", new Map([[{}, Uint8Array.of(1)]])], rows: [{ a: 1 }, { a: 2 }] };
  return String((await soon(same(value))).rows[1].a) + (await failSoon().catch((error) => error.message));`;

describe.each(Object.entries({ ...programs, crossing }))("%s", (_, source) => {
  /** Wherever the limit falls, the unit ends well or by that limit, and the sandbox stays sound. */
  async function sweep(limit, name, most, steps) {
    const { values } = await runtime.run(source);
    const sandbox = runtime.open();
    for (let step = 0; step < steps; step++) {
      const limits = { [name]: 1 + Math.floor((most * step) / steps) };
      const result = await sandbox.run(source, { limits });
      expect(result.stateLost, JSON.stringify([limits, result.error])).toBeUndefined();
      expect(result).toMatchObject(result.status === "ok" ? { values } : { limit });
    }
    expect(await sandbox.run(source)).toMatchObject({ values });
    sandbox.dispose();
  }

  test("survives the instruction limit anywhere", async () => {
    const { usage } = await runtime.run(source);
    await sweep("instructions", "instructions", usage.instructions, 150);
  });

  test("survives the memory limit anywhere", async () => {
    const { usage } = await runtime.run(source);
    await sweep("memory", "memoryBytes", usage.peakMemoryBytes, 400);
  });

  test("survives a refused allocation in a built-in", async () => {
    const { values } = await runtime.run(source);
    for (let spare = 0; spare < 3_000; spare += 12) {
      const sandbox = runtime.open();
      const [compiled] = (await sandbox.run(`return async () => {${source}}`)).values;
      // The heap may overdraw to twice its limit, so from here on allocations fail.
      const least = (await sandbox.run("")).usage.peakMemoryBytes / 2 - 600;
      await sandbox.callWith({ limits: { memoryBytes: Math.max(least + spare, 1) } }, compiled);
      expect(await sandbox.call(compiled)).toMatchObject({ values });
      sandbox.dispose();
    }
  });

  test("survives the string limit anywhere", () => sweep("string", "stringBytes", 100, 100));
});

test.each([
  ["values that cross", crossing],
  ["a value that cannot cross", "try { same([{}, 'text', Symbol()]) } catch {}"],
  ["an error", "throw new Error('oops')"],
  ["a thrown object", "throw { text: 'oops' }"],
  ["a syntax error", "let = ="],
  ["an unhandled rejection", "failSoon()"],
  ["pending calls and jobs", "never(); Promise.resolve().then(() => {}); throw 1"],
  ["a stop", "[1].forEach(() => { for (const kept = [{}]; ; ); })"],
  ["output", "console.log({ a: [1] })"],
])("a sandbox leaks nothing through %s", async (_, source) => {
  // A leak of one block a unit would pass this cap.
  const sandbox = runtime.open({ limits: { memoryBytes: 16_000, instructions: 2_000 } });
  for (let i = 0; i < 1_200; i++) expect((await sandbox.run(source)).limit).not.toBe("memory");
});
