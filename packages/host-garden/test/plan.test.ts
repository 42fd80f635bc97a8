import { chmodSync, lstatSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { statSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { formatPlan, MemoryCanvas, parsePlan } from "@tidelock/host-garden";
import { readPlan, writePlan } from "@tidelock/host-garden/node";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { plant, points, sample, sampleText } from "./helpers.js";

const planWith = (...entities) => ({ version: 1, entities });

describe("the plan format", () => {
  test("a plan comes back from a canvas byte for byte", () => {
    expect(formatPlan(new MemoryCanvas(sample).toPlan())).toBe(sampleText);
  });

  test("any names and coordinates survive saving", () => {
    const name = fc.string({ unit: "grapheme", minLength: 1, maxLength: 8 });
    const coordinate = fc.double({ min: -1e4, max: 1e4, noNaN: true }).map((n) => n + 0);
    const property = fc.property(name, coordinate, coordinate, (species, x, y) => {
      const plan = { ...planWith(plant("p", x, y, { species })), prices: { [species]: 1 } };
      expect(parsePlan(new TextEncoder().encode(formatPlan(plan)))).toEqual(plan);
    });
    fc.assert(property, { seed: 1 });
  });

  test("__proto__ is an ordinary name", () => {
    const text = formatPlan(parsePlan('{"version":1,"prices":{"__proto__":2},"entities":[]}'));
    expect(text).toContain('"__proto__": 2');
  });

  test("a byte order mark and CRLF make no difference", () => {
    const saved = `\uFEFF${sampleText.replaceAll("\n", "\r\n")}`;
    expect(parsePlan(saved)).toEqual(sample);
    expect(parsePlan(Buffer.from(saved))).toEqual(sample);
  });

  test("a newer version is refused as such, whatever else it holds", () => {
    expect(() => parsePlan('{"version":2,"layers":[]}')).toThrow(
      expect.objectContaining({ code: "NEWER_PLAN", message: expect.stringMatching(/version 2/) }),
    );
  });

  const bowTie = points([0, 0], [2, 2], [2, 0], [0, 2]);
  const pinched = points([0, 0], [1, 1], [2, 2], [2, 0], [1, 1], [0, 2]);
  const tooMany = Array.from({ length: 1001 }, (_, x) => ({ x, y: 0 }));
  const ragged = { x: 0, y: 0, cellSize: 1, elevations: [[0, 0], [0]] };
  test.each([
    ["nothing", "", /not valid JSON/],
    ["a stray comma", '{\n"version": 1,\n}', /not valid JSON.*line 3/],
    ["UTF-16", Buffer.from("\uFEFF{}", "utf16le"), /save it as UTF-8/],
    ["deep nesting", `${"[".repeat(1e5)}${"]".repeat(1e5)}`, /the plan must be/],
    ["no version", { entities: [] }, /'version' must be 1, but is missing/],
    ["a misspelt field", { ...planWith(), price: {} }, /unknown field 'price'/],
    ["a null entity", planWith(null), /entity 1 must be/],
    ["an unknown type", planWith({ id: "a", type: "gnome" }), /entity 1 \("a"\).*"gnome"/],
    ["a text coordinate", planWith(plant("a", "1", 0)), /entity 1 \("a"\), field 'x'/],
    ["a far coordinate", planWith(plant("a", 0, 1e7)), /'y' must be a number from -10000 to/],
    ["a repeated id", planWith(plant("a", 0, 0), plant("a", 1, 1)), /entity 2 repeats the id "a"/],
    ["an escape code", planWith(plant("a", 0, 0, { name: "\x1b[2J" })), /'name' must be one line/],
    ["a crossed outline", planWith({ id: "a", type: "bed", points: bowTie }), /cross itself/],
    ["one crossed at a corner", planWith({ id: "a", type: "bed", points: pinched }), /itself/],
    ["a huge outline", planWith({ id: "a", type: "bed", points: tooMany }), /3 to 1000 points/],
    ["ragged terrain", { ...planWith(), terrain: ragged }, /'elevations'.*equal length/],
    ["a negative price", { ...planWith(), prices: { Box: -1 } }, /'prices', field 'Box'/],
  ])("%s is refused by name", (_, given, message) => {
    const source = typeof given === "string" || given instanceof Buffer;
    expect(() => parsePlan(source ? given : JSON.stringify(given))).toThrow(
      expect.objectContaining({ code: "INVALID_PLAN", message: expect.stringMatching(message) }),
    );
  });
});

describe("plan files", () => {
  function scratch() {
    const folder = mkdtempSync(join(tmpdir(), "tidelock-garden-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    return { folder, file: join(folder, "plan.json") };
  }

  test("saving replaces the file in one move, and keeps its mode and links to it", async () => {
    const { folder, file } = scratch();
    const link = join(folder, "link.json");
    writeFileSync(file, "old");
    chmodSync(file, 0o660);
    symlinkSync(file, link);
    const old = statSync(file);
    await writePlan(link, sample);
    expect(await readPlan(file)).toEqual(sample);
    expect(statSync(file).ino).not.toBe(old.ino);
    expect(statSync(file).mode).toBe(old.mode);
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
    expect(readdirSync(folder).sort()).toEqual(["link.json", "plan.json"]);
  });

  test("a plan that could not be read back is not written", async () => {
    const { file } = scratch();
    writeFileSync(file, sampleText);
    await expect(writePlan(file, planWith(plant("a", NaN, 0)))).rejects.toThrow(/'x'.*NaN/);
    expect(readFileSync(file, "utf8")).toBe(sampleText);
  });

  test("a plan with too many points is refused before any outline is checked", () => {
    const points = Array(1_000).fill({ x: 0, y: 0 });
    const entities = Array(1_001).fill({ id: "bed", type: "bed", points });
    expect(() => parsePlan(JSON.stringify({ version: 1, entities }))).toThrow(
      "the plan has more than 1000000 points",
    );
  });

  test("an oversized file is refused, with its path", async () => {
    const { file } = scratch();
    writeFileSync(file, "");
    truncateSync(file, 2 ** 27);
    await expect(readPlan(file)).rejects.toMatchObject({
      code: "PLAN_TOO_LARGE",
      message: expect.stringContaining(file),
    });
  });
});
