// `npm run docs`: sets up, builds the packages, and builds the site into docs/dist.
import { build, install, spawn } from "./workspace.js";

install();
build("docs^...");
process.exitCode =
  spawn("pnpm", ["--silent", "--filter=docs", "site", ...process.argv.slice(2)]).status ?? 1;
