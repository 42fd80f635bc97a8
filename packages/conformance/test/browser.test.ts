import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { formatReport } from "@tidelock/conformance";
import { chromium } from "playwright-core";
import { build, preview } from "vite";
import { beforeAll, describe, expect, test } from "vitest";
import { engineNames } from "./support/engines.js";

const executablePath = spawnSync("which", ["chromium"], { encoding: "utf8" }).stdout?.trim();

describe.skipIf(!executablePath).concurrent("in a worker in Chromium", () => {
  let browser;
  let server;

  beforeAll(async () => {
    const outDir = mkdtempSync(join(tmpdir(), "tidelock-kit-"));
    const config = {
      root: fileURLToPath(new URL("browser", import.meta.url)),
      logLevel: "error",
      build: { outDir },
      worker: { format: "es" },
      preview: { host: "127.0.0.1", port: 0 },
    };
    await build(config);
    server = await preview(config);
    browser = await chromium.launch({ executablePath });
    return async () => {
      await Promise.all([browser.close(), server.close()]);
      rmSync(outDir, { recursive: true });
    };
  });

  test.each(engineNames)("%s fails no case", { timeout: 900_000 }, async (name) => {
    const page = await browser.newPage();
    await page.goto(server.resolvedUrls.local[0]);
    const report = await page.evaluate((engineName) => window.runSuites(engineName), name);
    await page.close();

    expect(report.failed, formatReport(report, "pretty")).toBe(0);
    const passed = report.cases.filter(({ status }) => status === "passed");
    const suites = new Set(passed.map(({ suite }) => suite));
    expect([...suites]).toEqual(["contract", "values", "runaway", "garden"]);
  });
});
