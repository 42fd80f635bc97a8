import { writeFileSync } from "node:fs";

/** Writes a binary as the module that core's `compileEmbedded` loads. */
export function writeEmbedded(path: string | URL, binary: Uint8Array): void {
  writeFileSync(path, `export default "${Buffer.from(binary).toString("base64")}";\n`);
}
