import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { installProject, manifestOf, pack, root } from "../../scripts/workspace.js";

/** Installs the packed tarballs into a fresh project outside the checkout. */
export default function setup({ provide }) {
  const scratch = mkdtempSync(join(tmpdir(), "tidelock-install-"));
  const project = join(scratch, "project");
  const tarballs = pack(join(scratch, "tarballs"));
  const { devDependencies } = manifestOf(root);
  const tools = ["@types/node", "typescript", "vite", "vitest"].map(
    (name) => `${name}@${devDependencies[name]}`,
  );
  installProject(project, [...tarballs, ...tools]);
  provide("install", { scratch, project, tarballs });
  return () => rmSync(scratch, { recursive: true });
}
