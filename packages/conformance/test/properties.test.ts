import { createRuntime } from "@tidelock/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { engineNames, loadEngine } from "./support/engines.js";

const seeded = { seed: 5, numRuns: 300 };
const text = fc.string({ unit: "binary" });

const { value: anyValue } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(null, true, false),
    fc.integer(),
    // Larger whole numbers come back as floats where integers have 32 bits.
    fc.double().filter((n) => !Number.isSafeInteger(n)),
    text,
    fc.uint8Array().map((bytes) => Uint8Array.of(0xff, ...bytes)),
    fc.array(tie("value"), { maxLength: 5 }),
    fc.dictionary(fc.oneof(text, fc.constantFrom("__proto__", "0", "1")), tie("value"), {
      maxKeys: 5,
      noNullPrototype: true,
    }),
  ),
}));

describe.each(engineNames)("on %s", async (name) => {
  const engine = await loadEngine(name);
  const { language } = engine.manifest;
  const runtime = await createRuntime({ engine, api: { same: (value) => value } });

  test("any value comes back unchanged", async () => {
    const source = {
      lua: "return function(value) return same(value) end",
      javascript: "return (value) => same(value)",
    }[language];
    const sandbox = runtime.open();
    const [echo] = (await sandbox.run(source)).values;
    const comesBack = async (value) =>
      void expect((await sandbox.call(echo, value)).values).toStrictEqual([value]);
    await fc.assert(fc.asyncProperty(anyValue, comesBack), seeded);
  });

  test("output is a prefix of what was printed, within its limits, marked if it is cut", async () => {
    const source = {
      lua: "return function(lines) for _, line in ipairs(lines) do print(line) end end",
      javascript: "return (lines) => lines.forEach((line) => console.log(line))",
    }[language];
    const sandbox = runtime.open();
    const [printAll] = (await sandbox.run(source)).values;
    const isBounded = async (lines, outputLines, outputBytes) => {
      const limits = { outputLines, outputBytes };
      const { output } = await sandbox.callWith({ limits }, printAll, lines);
      const kept = output.filter((line) => !line.truncated).map((line) => line.text);
      const fits = (all) =>
        all.length <= outputLines && Buffer.byteLength(all.join("")) <= outputBytes;
      expect(fits(kept)).toBe(true);
      expect(lines.join("\n").startsWith(kept.join("\n"))).toBe(true);
      if (fits(lines)) expect(output.map((line) => line.text)).toEqual(lines);
      else expect(output.slice(kept.length)).toMatchObject([{ truncated: true }]);
    };
    await fc.assert(fc.asyncProperty(fc.array(text), fc.nat(12), fc.nat(200), isBounded), seeded);
  });

  test("any bytes as a source give a result, never an exception", async () => {
    const pieces = fc.constantFrom(
      ...`return if for ( ) { } [[ " \\ -- /* 1 x = . , \n \0 \x1b # é`.split(" "),
    );
    const source = fc.oneof(
      fc.uint8Array(),
      fc.array(pieces).map((all) => all.join(" ")),
    );
    const ends = async (script) => {
      const { status, error } = await runtime.run(script);
      if (status !== "ok") expect(error.message).not.toBe("");
    };
    await fc.assert(fc.asyncProperty(source, ends), seeded);
  });
});
