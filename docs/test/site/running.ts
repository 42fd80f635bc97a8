import { expect, test } from "vitest";
import { eventually, phone } from "./browser.js";
import { openPlayground } from "./playground.js";

const engines = ["wasmoon", "fengari", "quickjs"];

const stops = {
  "runaway-loop": "Stopped: instructions",
  "runaway-pattern": "Stopped: time",
  "runaway-memory": "Stopped: memory",
  "runaway-string": "Stopped: string",
};

export function testRunning(visit) {
  test.for(engines)("each example ends as it should on %s", async (engine) => {
    const { page, run, output } = await openPlayground(visit, { engine });
    const list = page.getByLabel("Example");
    const names = await list.locator("option").evaluateAll((all) => all.map(({ value }) => value));
    expect(names).toEqual(expect.arrayContaining(["fill-beds", ...Object.keys(stops)]));
    for (const name of names.filter((name) => name !== "runaway-planting")) {
      await list.selectOption(name);
      expect(await run(), `${name}: ${await output()}`).toBe(stops[name] ?? "Finished");
      expect(await output()).not.toMatch(/^$|caught it/);
    }
  });

  test.for(engines)("%s draws as it runs, and Stop keeps the work as one step", async (engine) => {
    const playground = await openPlayground(visit, { engine, example: "runaway-planting" });
    const { button, entities, output, verdict } = playground;
    const before = await entities();
    await button("Run").click();
    await eventually(entities).toBeGreaterThan(before);
    await eventually(output).toContain("20 planted");
    await button("Stop").click();
    expect(await verdict()).toBe("Stopped: aborted");
    expect(await entities()).toBe(before + Number(await playground.gauge("Plan changes")));
    await button("Undo").click();
    await eventually(entities).toBe(before);
  });

  test.for(engines)("Stop reaches %s inside a library call, and it runs again", async (engine) => {
    const playground = await openPlayground(visit, { engine, example: "runaway-pattern" });
    const { button, limit, verdict, write, run, output } = playground;
    await limit("Time", "no limit");
    await button("Run").click();
    await eventually(() => playground.gauge("Time")).toMatch(/ s$/);
    await button("Stop").click();
    expect(await verdict()).toBe("Stopped: aborted");
    await write("return 6 * 7");
    expect([await run(), await output()]).toEqual(["Finished", "42"]);
  });

  test("undo, redo and reset redraw the plan", async () => {
    const { run, button, entities, drawing } = await openPlayground(visit);
    const [count, sheet] = [await entities(), await drawing()];
    await run();
    const planted = await entities();
    expect(planted).toBeGreaterThan(count);
    expect(await drawing()).toContain("Echinacea purpurea");
    for (const [action, expected] of [
      ["Undo", count],
      ["Redo", planted],
      ["Reset", count],
    ]) {
      await button(action).click();
      await eventually(entities).toBe(expected);
    }
    expect(await drawing()).toBe(sheet);
  });

  test("the chosen limits and capabilities apply, and the gauges show them", async () => {
    const { page, run, limit, gauge, write, output } = await openPlayground(visit);
    await page.getByLabel("plant-placement").uncheck();
    expect(await run()).toBe("Stopped: capability");
    expect(await output()).toContain("'plant-placement'");

    await page.getByLabel("plant-placement").check();
    await limit("Plan changes", "of 10");
    expect([await run(), await gauge("Plan changes")]).toEqual(["Stopped: changes", "10"]);

    await limit("Instructions", "of 1,000");
    await limit("Output lines", "of 10");
    await write("while true do print('a') end");
    expect([await run(), await gauge("Instructions")]).toEqual(["Stopped: instructions", "1,000"]);
    expect(await output()).toMatch(/^(a\n){10}\[output truncated\]\nLine 1: /);
    expect(await page.locator(".spent h2").allTextContents()).toEqual([
      "Instructions",
      "Output lines",
    ]);
  });

  test("what a script prints, returns, raises or draws stays text", async () => {
    const { page, write, run, output, drawing } = await openPlayground(visit);
    await write(`local s = "<i>{{1}}</i>" print(s)
      garden.drawing.label({ text = s, x = 1, y = 1 })
      return { s }, { n = 3.0 }, nil, print, math.maxinteger`);
    await run();
    expect(await output()).toBe(
      '<i>{{1}}</i>\n{ "<i>{{1}}</i>" }, { n = 3.0 }, nil, function, 9223372036854775807',
    );
    expect(await drawing()).not.toContain("<i>");
    await write(`error("fill-beds.lua:999: <i>" .. ("x"):rep(1e7), 0)`);
    expect(await run()).toBe("Failed");
    expect((await output()).length).toBeLessThan(3_000);
    expect(await page.locator(".playground i").count()).toBe(0);
  });

  test("on a phone nothing overflows, and Stop stays within reach", async () => {
    const query = { example: "runaway-planting" };
    const { page, button, verdict } = await openPlayground(visit, query, phone);
    await button("Run").click();
    await page.getByLabel("irrigation").scrollIntoViewIfNeeded();
    const { x, y, width, height } = await button("Stop").boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
    expect(await verdict()).toBe("Stopped: aborted");
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(phone.viewport.width);
  });

  test("leaving the page ends the worker", async () => {
    const { page, button } = await openPlayground(visit, { example: "runaway-planting" });
    await button("Run").click();
    expect(page.workers()).toHaveLength(1);
    await page.getByRole("link", { name: "Manual" }).click();
    await eventually(() => page.workers()).toHaveLength(0);
  });
}
