// What the other scripts share. It runs before anything is installed, so it imports only Node.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

export function manifestOf(folder) {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
}

/** The packages that are released. */
export function publicPackages() {
  return readdirSync(join(root, "packages"))
    .map((name) => join(root, "packages", name))
    .filter((folder) => existsSync(join(folder, "package.json")))
    .map((folder) => ({ folder, ...manifestOf(folder) }))
    .filter((manifest) => !manifest.private);
}

/** Runs a program at the root, with the workspace's tools on its PATH. */
export function spawn(program, args, options = {}) {
  const isWindows = process.platform === "win32";
  const PATH = [join(root, "node_modules", ".bin"), process.env.PATH].join(isWindows ? ";" : ":");
  // On Windows the tools are batch files, which only a shell can start.
  const words = isWindows ? args.map((arg) => `"${arg}"`) : args;
  return spawnSync(program, words, {
    cwd: root,
    stdio: "inherit",
    shell: isWindows,
    encoding: "utf8",
    maxBuffer: Infinity,
    // `npm start --silent` would otherwise hide why a step failed.
    env: { ...process.env, PATH, TURBO_TELEMETRY_DISABLED: "1", npm_config_loglevel: "warn" },
    ...options,
  });
}

/** Runs a step of set-up. Its output is shown only if it fails, so that stdout stays the caller's. */
export function quietly(program, args, options = {}) {
  const { status, error, stdout, stderr } = spawn(program, args, { stdio: "pipe", ...options });
  if (status === 0) return stdout;
  throw new Error(`${program} ${args.join(" ")} failed:\n${error?.message ?? stdout + stderr}`);
}

/** Installs the workspace with the pinned pnpm, unless it already matches the lockfile. */
export function install() {
  const lockfile = readFileSync(join(root, "pnpm-lock.yaml"), "utf8");
  const installed = join(root, "node_modules", ".pnpm", "lock.yaml");
  if (existsSync(installed) && readFileSync(installed, "utf8") === lockfile) return;
  console.error("Installing dependencies…");
  const pnpm = ["--yes", "--global=false", manifestOf(root).packageManager];
  const flags = ["--frozen-lockfile", "--prod=false", "--config.confirmModulesPurge=false"];
  quietly("npx", [...pnpm, "install", ...flags]);
}

/** Builds what has changed of the packages that match, and of all that they need. */
export function build(...filters) {
  const args = ["run", "build", ...filters.map((filter) => `--filter=${filter}`)];
  const { tasks } = JSON.parse(quietly("turbo", [...args, "--dry-run=json"]));
  if (tasks.some(({ cache }) => cache.status === "MISS")) console.error("Building…");
  quietly("turbo", [...args, "--output-logs=errors-only"]);
}

/** Builds and packs the released packages into an emptied folder, and gives the tarballs' paths. */
export function pack(destination) {
  const names = publicPackages().map(({ name }) => name);
  build(...names);
  rmSync(destination, { recursive: true, force: true });
  const filters = names.map((name) => `--filter=${name}`);
  quietly("pnpm", [...filters, "pack", "--pack-destination", destination]);
  return readdirSync(destination).map((file) => join(destination, file));
}

/** Makes `folder` a project with these packages. Tarballs go in together, to find each other. */
export function installProject(folder, packages) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }\n');
  const flags = ["--global=false", "--no-audit", "--no-fund", `--prefix=${folder}`];
  quietly("npm", ["install", ...flags, ...packages], { cwd: folder });
}
