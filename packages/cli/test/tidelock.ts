import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const bin = fileURLToPath(new URL("../bin/tidelock.cjs", import.meta.url));

/** Runs the real command to its end. */
export function tidelock(args: string[], options: { input?: string | Buffer; cwd?: string } = {}) {
  const settings = { timeout: 50_000, maxBuffer: 2 ** 28, ...options };
  const { status, stdout, stderr } = spawnSync(process.execPath, [bin, ...args], settings);
  return { code: status, stdout: String(stdout), stderr: String(stderr), stdoutBytes: stdout };
}

/** A temporary folder with these files, removed when the test ends. */
export function folderOf(files: Record<string, string | Buffer> = {}) {
  const folder = mkdtempSync(join(tmpdir(), "tidelock-cli-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
