import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

const kit = fileURLToPath(new URL("../..", import.meta.url));

export const bins = {
  "tidelock-conformance": join(kit, "bin/tidelock-conformance.js"),
  vitest: join(kit, "node_modules/vitest/vitest.mjs"),
};

/** Runs one of `bins`. */
export function command(cwd, bin, ...args) {
  const env = { ...process.env, NO_COLOR: "1" };
  return new Promise((resolve) =>
    execFile(process.execPath, [bins[bin], ...args], { cwd, env }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    ),
  );
}

/** A folder with these files, in which the kit and these of its dependencies are installed. */
export function project(files, dependencies = []) {
  const folder = mkdtempSync(join(tmpdir(), "tidelock-kit-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const place = (path) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    return join(folder, path);
  };
  for (const [path, text] of Object.entries(files)) writeFileSync(place(path), text);
  symlinkSync(kit, place("node_modules/@tidelock/conformance"));
  for (const name of dependencies) {
    symlinkSync(join(kit, "node_modules", name), place(`node_modules/${name}`));
  }
  return folder;
}
