// `npm run release`: everything up to publishing. It versions the packages, writes the changelogs,
// tests a build made from nothing, and rehearses the upload.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { install, pack, publicPackages, quietly, root, spawn } from "./workspace.js";

function step(program, ...args) {
  console.log(`\n$ ${program} ${args.join(" ")}`);
  if (spawn(program, args).status !== 0) process.exit(1);
}

if (quietly("git", ["status", "--porcelain"]) !== "") {
  console.error("Commit your changes first: a release is made from a clean checkout.");
  process.exit(1);
}
install();
step("changeset", "version");

// tsc leaves behind what it made from a source file that has since gone, and turbo caches that.
const builds = [
  join(root, ".turbo"),
  ...publicPackages().map(({ folder }) => join(folder, "dist")),
];
for (const folder of builds) rmSync(folder, { recursive: true, force: true });
step("npm", "test");
step("npm", "run", "test:install");

for (const tarball of pack(join(root, ".build", "release"))) {
  step("npm", "publish", tarball, "--dry-run", "--access=public", "--loglevel=warn");
}

const [{ version }] = publicPackages();
console.log(`
${version} is ready, and its tarballs are in .build/release. To publish it:

  git add --all && git commit -m "Release ${version}"
  npx changeset publish
  git push --follow-tags`);
