import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { MemoryCanvas, renderSvg } from "@tidelock/host-garden";
import { chromium } from "playwright-core";
import { build } from "vite";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { canvasOf, garden, plant, points, rectangle, sample, sampleText } from "./helpers.js";

const level = {
  x: 0,
  y: 0,
  cellSize: 1,
  elevations: [
    [0, 0],
    [0, 0],
  ],
};
const dot = points([1, 1], [1, 1], [1, 1]);
const zigzag = Array.from({ length: 1000 }, (_, i) => ({ x: i % 2 ? 1e4 : -1e4, y: i }));

test.each([
  ["an empty plan", [], {}],
  ["one plant on level ground", [plant("a", 5, 5)], { terrain: level }],
  ["a bed with no size", [{ id: "a", type: "bed", name: "Dot", points: dot }], {}],
  ["a fence with no length", [{ id: "a", type: "fence", height: 0, points: dot }], {}],
  ["the longest fence", [{ id: "a", type: "fence", height: 2, points: zigzag }], {}],
  ["the far corners", [plant("a", -1e4, -1e4), plant("b", 1e4, 1e4)], {}],
])("%s is drawn with real numbers, and briefly", (_, entities, site) => {
  const svg = renderSvg({ version: 1, ...site, entities });
  expect(svg).not.toMatch(/NaN|Infinity|undefined/);
  expect(svg.length).toBeLessThan(100_000);
});

const executablePath = process.env.PATH.split(delimiter)
  .map((folder) => join(folder, "chromium"))
  .find(existsSync);

describe.skipIf(!executablePath)("in Chromium", () => {
  let browser;
  let page;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath });
    page = await browser.newPage();
  });
  afterAll(() => browser?.close());

  test("names stay text, in XML and in HTML", async () => {
    const name = `"'><script>x</script>&amp;]]>`;
    const canvas = canvasOf(
      [
        plant("a", 0, 0, { species: name, name }),
        { id: "b", type: "bed", name, material: name, points: rectangle(1, 1, 2, 2) },
        { id: "c", type: "label", x: 3, y: 0, text: name },
      ],
      { name, species: { [name]: { commonName: name, form: "tree", spread: 1, height: 1 } } },
    );
    const svg = renderSvg(canvas.toPlan(), { subtitle: `\0\uFFFF\uD800${name}` });
    const inspect = (source) =>
      ["image/svg+xml", "text/html"].map((type) => {
        const parsed = new DOMParser().parseFromString(source, type);
        return {
          strays: parsed.querySelectorAll("script, parsererror").length,
          label: parsed.querySelector('[data-id="c"] text').textContent,
        };
      });
    expect(await page.evaluate(inspect, svg)).toEqual(Array(2).fill({ strays: 0, label: name }));
  });

  test("north is up, sizes are to scale and each change is marked in its place", async () => {
    const canvas = canvasOf([plant("gone", 0, 0), plant("moved", 4, 0), plant("kept", 8, 0)]);
    const script = `garden.entities.remove("gone")
      garden.entities.moveBy("moved", { y = 4 })
      garden.plants.place({ species = "Box", x = 8, y = 4 })`;
    const { changes } = await garden.run(script, { canvas });
    await page.setContent(renderSvg(canvas.toPlan(), { changes }));
    const centres = (elements) =>
      elements.map((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return [x + width / 2, y + height / 2];
      });
    const [removed, changed, added] = await Promise.all(
      [".removed", ".changed", ".added"].map((kind) => page.$$eval(kind, centres)),
    );
    const [[west, south]] = removed;
    const metre = (added[0][0] - west) / 8;
    const inMetres = ([x, y]) => [(x - west) / metre, (south - y) / metre].map(Math.round);
    expect([removed, changed, added].map((marks) => marks.map(inMetres))).toEqual([
      [[0, 0]],
      [[4, 4]],
      [[8, 4]],
    ]);
  });

  test("the package runs, draws and undoes as it does in Node", async () => {
    const entry = fileURLToPath(new URL("browser-entry.js", import.meta.url));
    const [{ output }] = await build({
      configFile: false,
      logLevel: "silent",
      build: { write: false, minify: false, lib: { entry, name: "bundle", formats: ["iife"] } },
    });
    await page.setContent("");
    await page.addScriptTag({ content: output[0].code });
    const script = `garden.irrigation.place(garden.measure.center("sunny-bed"))
      return garden.irrigation.coverage("sunny-bed").fraction`;
    const canvas = new MemoryCanvas(sample);
    const { values, changes } = await garden.run(script, { canvas });
    const inBrowser = await page.evaluate(
      (args) => globalThis.bundle.run(...args),
      [sampleText, script],
    );
    expect(inBrowser).toEqual({
      values,
      svg: renderSvg(canvas.toPlan(), { changes }),
      undone: sampleText,
    });
  });
});
