import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { pagesIn } from "../../src/site/pages.js";
import { docsFolder } from "../../src/site/paths.js";
import { phone } from "./browser.js";

const dist = join(docsFolder, "dist");
const read = (path) => readFileSync(join(dist, path), "utf8");
const filesEnding = (ending) =>
  readdirSync(dist, { recursive: true }).filter((path) => path.endsWith(ending));

export function testPages() {
  test("every link and anchor leads somewhere", () => {
    const pages = new Map(filesEnding(".html").map((path) => [`/${path}`, read(path)]));
    const broken = [...pages].flatMap(([page, html]) =>
      [...html.matchAll(/<\w+ [^>]*?\b(?:href|src)="([^"]*)"/g)]
        .map(([, href]) => new URL(href, `file://${page}`))
        .filter(({ protocol, pathname, hash }) => {
          if (protocol !== "file:") return false;
          const path = decodeURI(pathname).replace(/\/$/, "/index.html");
          if (hash === "") return !existsSync(join(dist, path));
          return !pages.get(path)?.includes(` id="${decodeURIComponent(hash.slice(1))}"`);
        })
        .map(({ pathname, hash }) => `${page} → ${pathname}${hash}`),
    );
    expect(pages.size).toBeGreaterThan(20);
    expect([...new Set(broken)]).toEqual([]);
  });

  test("no page or style sheet loads anything from elsewhere", () => {
    const outside =
      /(<(script|link|img|iframe)\b[^>]*(src|href)=|url\(|@import ?)["']?(https?:)?\/\//;
    const files = [...filesEnding(".html"), ...filesEnding(".css")];
    expect(files.filter((path) => outside.test(read(path)))).toEqual([]);
  });

  test("the sidebar lists every page of the manual", () => {
    const [sidebar] = /<aside class="VPSidebar".*?<\/aside>/s.exec(read("manual/limits.html"));
    const missing = pagesIn("manual").filter(({ link }) => !sidebar.includes(`"${link}.html"`));
    expect(missing).toEqual([]);
  });

  test("the reference links a type to its page in another package", () => {
    expect(read("api/@tidelock/engine-wasmoon.html")).toMatch(/href="[^"]*core\.html#api-engine"/);
  });
}

export function testReading(visit) {
  test("search finds an error code", async () => {
    const page = await visit("");
    await page.getByRole("button", { name: "Search" }).click();
    await page.getByRole("searchbox").fill("TOO_MANY_SANDBOXES");
    await page.getByRole("link", { name: "Errors > TidelockError" }).click();
    await page.getByRole("cell", { name: "TOO_MANY_SANDBOXES" }).waitFor();
    expect(page.url()).toMatch(/errors\.html#tidelockerror$/);
  });

  test("a link to a package's README opens it in the site", async () => {
    const page = await visit("manual/limits.html");
    await page.getByRole("link", { name: "an estimate" }).click();
    await page.getByRole("heading", { name: "The memory estimate" }).waitFor();
    expect(page.url()).toContain("/source/packages/engine-fengari/README.html#");
  });

  test.for(["", "manual/errors.html", "api/@tidelock/core.html", "reference/garden.html"])(
    "/%s fits a phone",
    async (path) => {
      const page = await visit(path, phone);
      expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(
        phone.viewport.width,
      );
    },
  );
}
