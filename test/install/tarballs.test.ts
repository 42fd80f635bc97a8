import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { describe, expect, inject, test } from "vitest";
import { publicPackages, root } from "../../scripts/workspace.js";
import { command, testCommands } from "./commands.js";

const { project, tarballs } = inject("install");

describe.each(publicPackages())("$name", ({ name, version, files }) => {
  const installed = join(project, "node_modules", name);

  test("passes publint", async () => {
    const file = `${name.slice(1).replace("/", "-")}-${version}.tgz`;
    const tarball = new Uint8Array(readFileSync(tarballs.find((path) => path.endsWith(file))));
    const { messages, pkg } = await publint({
      pack: { tarball: tarball.buffer },
      level: "warning",
    });
    expect(messages.map((message) => formatMessage(message, pkg))).toEqual([]);
  });

  test("ships its licence, its README and all of its `files`, and no source", () => {
    const shipped = readdirSync(installed);
    expect(shipped).toEqual(expect.arrayContaining(["LICENSE", "README.md", ...files]));
    expect(shipped).not.toContain("src");
    expect(readFileSync(join(installed, "LICENSE"))).toEqual(readFileSync(join(root, "LICENSE")));
  });

  // A flat node_modules lets an undeclared import work by luck.
  test("declares every package that it imports", () => {
    const manifest = JSON.parse(readFileSync(join(installed, "package.json"), "utf8"));
    const declared = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });
    const imported = readdirSync(join(installed, "dist"), { recursive: true, encoding: "utf8" })
      .filter((file) => /\.(js|d\.ts)$/.test(file))
      .map((file) => readFileSync(join(installed, "dist", file), "utf8"))
      .flatMap((code) => [
        ...code.matchAll(/^(?:im|ex)port .*? from "((?:@[\w-]+\/)?[\w-]+)["/]/gm),
      ])
      .map(([, specifier]) => specifier);
    expect(imported.filter((other) => other !== name && !declared.includes(other))).toEqual([]);
  });
});

testCommands(project);

describe("in a fresh project", () => {
  const entryPoints = publicPackages().flatMap(({ name, exports = {} }) =>
    Object.keys(exports).map((path) => name + path.slice(1)),
  );
  const programOf = (entries) => `
    ${entries.map((entry, index) => `export * as module${index} from "${entry}";`).join("\n")}
    import { createRuntime, hostFunction, t } from "@tidelock/core";
    import { wasmoon } from "@tidelock/engine-wasmoon";

    const twice = hostFunction({ params: [["n", t.integer]], returns: t.integer }, (n) => n * 2);
    // @ts-expect-error A string is not the declared result.
    hostFunction({ returns: t.integer }, () => "text");
    const runtime = await createRuntime({ engine: wasmoon(), api: { twice } });
    console.log((await runtime.run("return twice(21)")).values[0]);`;

  const forBrowsers = entryPoints.filter((entry) => /core|engine-|garden$/.test(entry));

  test.each([
    ["Node", entryPoints, ["--module", "nodenext", "--types", "node"]],
    ["a bundler", forBrowsers, ["--module", "preserve"]],
  ])("every entry point for %s type-checks and runs", (_, entries, flags) => {
    writeFileSync(join(project, "program.ts"), programOf(entries));
    const options = ["--strict", "--target", "es2022", ...flags];
    expect(command(project, "tsc", ...options, "program.ts").stdout).toBe("");
    const ran = spawnSync(process.execPath, ["program.js"], { cwd: project, encoding: "utf8" });
    expect(ran).toMatchObject({ stderr: "", stdout: "42\n" });
  });
});
