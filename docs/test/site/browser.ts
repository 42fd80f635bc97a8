import { spawnSync } from "node:child_process";
import { chromium } from "playwright-core";
import { beforeAll, expect, onTestFinished } from "vitest";
import { serveSite } from "../../src/site/serve.js";

const executablePath = spawnSync("which", ["chromium"], { encoding: "utf8" }).stdout?.trim();

export const hasChromium = Boolean(executablePath);
export const phone = { viewport: { width: 360, height: 740 } };

/** `expect.poll`, with time enough for a busy machine. */
export const eventually = (read) => expect.poll(read, { timeout: 30_000 });

/**
 * Serves the built site as plain files, and gives a function that opens a page of it. A test fails
 * if its page throws or asks for anything that the site does not have.
 */
export function useBrowser() {
  let browser, origin;

  beforeAll(async () => {
    const server = await serveSite(0);
    [origin] = server.resolvedUrls.local;
    browser = await chromium.launch({ executablePath });
    return async () => {
      await browser.close();
      await server.close();
    };
  });

  return async function visit(path, options = {}) {
    const context = await browser.newContext({
      viewport: { width: 1440, height: 900 },
      ...options,
    });
    const faults = [];
    const isOutside = (url) => url.protocol.startsWith("http") && !url.href.startsWith(origin);
    await context.route(isOutside, (route) => {
      faults.push(`asked for ${route.request().url()}`);
      return route.abort();
    });
    context.on("response", (response) => {
      if (response.status() >= 400) faults.push(`${response.status()} for ${response.url()}`);
    });
    context.on("weberror", (error) => faults.push(error.error().message));
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    const page = await context.newPage();
    await page.goto(origin + path);
    return page;
  };
}
