import { createHash } from "node:crypto";
import { expect } from "./tree.js";

/** A rewrite knows functions by index and fields by offset, so it holds for one binary only. */
export function expectPinned(binary: Uint8Array, sha256: string): void {
  const digest = createHash("sha256").update(binary).digest("hex");
  expect(digest === sha256, `the pinned binary, not one with SHA-256 ${digest}`);
}
