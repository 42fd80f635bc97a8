// npm runs this when it installs the repository from a git URL. It fills dist/, which the root
// package ships and its `bin` points into, with the packages as their tarballs install them.
import { existsSync, renameSync } from "node:fs";
import { join } from "node:path";
import { install, installProject, pack, root } from "./workspace.js";

// pnpm runs `prepare` after each install of the workspace, and npm runs it twice.
if (!process.env.npm_execpath?.includes("pnpm") && !existsSync(join(root, "dist"))) {
  install();
  const staging = join(root, ".build", "dist");
  installProject(staging, ["--no-save", ...pack(join(root, ".build", "tarballs"))]);
  renameSync(staging, join(root, "dist"));
}
