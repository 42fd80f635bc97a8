import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from "vitest";
import { command } from "./commands.js";

const { project } = inject("install");
const vite = await import(createRequire(join(project, "package.json")).resolve("vite"));
const places = ["page", "worker"];
const everywhere = ["wasmoon", "fengari", "quickjs"].flatMap((engine) =>
  places.map((place) => ({ engine, place })),
);
const working = { values: [42], limit: "instructions", planted: 1, drawn: true };

let browser;

beforeAll(async () => {
  cpSync(new URL("vite-app", import.meta.url), project, { recursive: true });
  const built = command(project, "vite", "build");
  expect(built.status, built.stderr).toBe(0);
  expect(built.stderr).not.toContain("externalized for browser compatibility");
  const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  browser = await chromium.launch({ executablePath });
  return () => browser.close();
});

/** Serves the app for the enclosing suite, and gives a function that reads one page's report. */
function served(start) {
  let server;
  beforeAll(async () => void (server = await start({ root: project, logLevel: "error" })));
  afterAll(() => server.close());

  return async (query) => {
    const [origin] = server.resolvedUrls.local;
    const context = await browser.newContext();
    onTestFinished(() => context.close());
    const outside = [];
    await context.route(
      (url) => !url.href.startsWith(origin),
      (route) => (outside.push(route.request().url()), route.abort()),
    );
    const page = await context.newPage();
    const crashed = new Promise((_, reject) => page.on("pageerror", reject));
    await page.goto(`${origin}?${new URLSearchParams(query)}`);
    const report = await Promise.race([page.textContent("output", { timeout: 90_000 }), crashed]);
    expect(outside).toEqual([]);
    return JSON.parse(report);
  };
}

describe.each([
  ["the dev server", async (options) => (await vite.createServer(options)).listen()],
  ["a production build", (options) => vite.preview(options)],
])("from %s", (_, start) => {
  const reportOf = served(start);

  test.each(everywhere)("$engine works in a $place", async (query) => {
    expect(await reportOf(query)).toEqual(working);
  });
});

describe.each(places)("in a %s whose policy forbids WebAssembly and eval", (place) => {
  const headers = { "Content-Security-Policy": "default-src 'self'; img-src data:" };
  const reportOf = served((options) => vite.preview({ ...options, preview: { headers } }));

  test("fengari works", async () => {
    expect(await reportOf({ engine: "fengari", place })).toEqual(working);
  });

  test("wasmoon is refused, which shows that the policy is in force", async () => {
    const { failure } = await reportOf({ engine: "wasmoon", place });
    expect(failure).toMatch(/Content Security Policy/i);
  });
});
