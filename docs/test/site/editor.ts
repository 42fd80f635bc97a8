import { expect, test } from "vitest";
import { eventually } from "./browser.js";
import { openPlayground } from "./playground.js";

export function testEditor(visit) {
  const underlined = async (page) =>
    (await page.locator(".cm-lintRange-error").allTextContents()).join("");

  test.for([
    ["wasmoon", "local a = 1\n  local b = = 2\n", "local b = = 2", "unexpected symbol"],
    ["wasmoon", "if a then\n\n", "if a then", "'end' expected"],
    ["quickjs", "let a = 1;\nlet b = = 2;\n", "let b = = 2;", "unexpected token"],
  ])("%s underlines the faulty line of %j", async ([engine, source, line, message]) => {
    const { page, write } = await openPlayground(visit, { engine });
    await write(source);
    await eventually(() => underlined(page)).toBe(line);
    await page.locator(".cm-lintRange-error").first().hover();
    expect(await page.locator(".cm-diagnostic").textContent()).toContain(message);
    await write("return 1");
    await eventually(() => underlined(page)).toBe("");
  });

  test("the chosen engine does the checking", async () => {
    const { page, write } = await openPlayground(visit, { engine: "fengari" });
    await write("local x <const> = 1");
    await eventually(() => underlined(page)).toBe("local x <const> = 1");
    await page.getByRole("radio", { name: "wasmoon" }).check();
    await page.keyboard.press("ControlOrMeta+Enter");
    await eventually(() => page.getByRole("status").textContent()).toBe("Finished");
    expect(await underlined(page)).toBe("");
  });

  test.for([
    ["wasmoon", ""],
    ["wasmoon", '"a"..'],
    ["quickjs", "[..."],
  ])("%s completes the API after %j", async ([engine, before]) => {
    const { page, editor, write } = await openPlayground(visit, { engine });
    await write(`x = ${before}`);
    await editor.pressSequentially("garden.find.byT");
    const help = page.locator(".api-help");
    await eventually(() => help.textContent()).toContain("byType(type: EntityType): Entity[]");
    await page.getByRole("option", { name: "byType" }).click();
    expect(await editor.innerText()).toBe(`x = ${before}garden.find.byType`);
  });

  test("the profile stands beside the lines until they are edited", async () => {
    const { page, write, run } = await openPlayground(visit);
    await write("local n = 0\nfor i = 1, 1e4 do n = n + i end\nerror('no')");
    await run();
    const shares = page.locator(".share");
    await eventually(() => shares.allTextContents()).toEqual(["<1%", "100%", "<1%"]);
    const [share, line] = [shares.nth(1), page.locator(".cm-line").nth(1)];
    expect((await share.boundingBox()).y).toBeCloseTo((await line.boundingBox()).y, -1);
    expect(await page.locator(".ended-error").textContent()).toBe("error('no')");

    await write("return 1");
    await eventually(() => shares.count()).toBe(0);
    await page.getByLabel("Profile").uncheck();
    expect([await run(), await shares.count()]).toEqual(["Finished", 0]);
  });

  test("an edit outlives a change of example and a reload, and Revert can be undone", async () => {
    const { page, editor, write, button } = await openPlayground(visit);
    await write("return 'mine'");
    await page.getByLabel("Example").selectOption("sudoku");
    await page.reload();
    await eventually(() => editor.innerText()).toContain("sudoku");
    await page.getByLabel("Example").selectOption("fill-beds");
    await eventually(() => editor.innerText()).toBe("return 'mine'");
    await button("Revert").click();
    await eventually(() => editor.innerText()).toContain("garden.plants.place");
    await editor.press("ControlOrMeta+z");
    await eventually(() => editor.innerText()).toBe("return 'mine'");
  });
}
