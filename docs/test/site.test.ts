// One file, so that the site is built once for all that needs it.
import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { docsFolder } from "../src/site/paths.js";
import { scriptReferences } from "../src/site/script-references.js";
import { hasChromium, useBrowser } from "./site/browser.js";
import { testEditor } from "./site/editor.js";
import { testPages, testReading } from "./site/pages.js";
import { testRunning } from "./site/running.js";

// Before the build, which rewrites them.
test.for(scriptReferences())(
  "reference/%s is current; `npm run docs` writes it",
  ([file, page]) => {
    expect(readFileSync(join(docsFolder, "reference", file), "utf8")).toBe(page);
  },
);

describe("the site", () => {
  beforeAll(() => {
    const env = { ...process.env, NODE_ENV: "production" };
    execSync("npm run site", { cwd: docsFolder, env, encoding: "utf8" });
  }, 600_000);

  testPages();

  describe.skipIf(!hasChromium)("in Chromium", () => {
    const visit = useBrowser();
    describe("reading", () => testReading(visit));
    describe("the playground's runs", () => testRunning(visit));
    describe("the playground's editor", () => testEditor(visit));
  });
});
