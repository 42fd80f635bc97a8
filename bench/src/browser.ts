import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { chromium } from "playwright-core";
import { timeFeatures, type Timings } from "./browser/features.js";
import { heading, row, times } from "./harness.js";

function print(timings: Timings): void {
  for (const [feature, ms] of Object.entries(timings)) times(feature, ms);
}

async function timeInChromium(executablePath: string): Promise<Timings> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL("browser/features.js", import.meta.url))],
    bundle: true,
    write: false,
    globalName: "features",
  });
  const browser = await chromium.launch({ executablePath });
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ content: outputFiles[0]!.text });
    return await page.evaluate<Timings>("features.timeFeatures()");
  } finally {
    await browser.close();
  }
}

heading("Each feature on each engine, in Node");
print(await timeFeatures());

heading("The same in a Chromium page");
const found = spawnSync("which", ["chromium"], { encoding: "utf8" }).stdout?.trim();
if (found) print(await timeInChromium(found));
else row("not measured", "chromium is not on PATH");
