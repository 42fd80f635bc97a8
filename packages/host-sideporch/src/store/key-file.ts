import { createCipheriv, createDecipheriv, randomBytes } from "node:crypto";
import { appendFileSync, chmodSync, existsSync, readFileSync } from "node:fs";

export const KEY_FILE = "secret.key";

const CIPHER = "aes-256-gcm";
const KEY_BYTES = 32;
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/**
 * The keys that secrets are sealed with, one a line in hex. Any of them opens a secret, so a key
 * that turns up after a restore can be appended to the one that was made in the meantime.
 */
export class KeyFile {
  constructor(readonly path: string) {}

  /** The name is sealed in too, so a value cannot be moved to another name. */
  seal(name: string, value: string): string {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, this.#keys()[0] ?? this.#addKey(), nonce);
    cipher.setAAD(Buffer.from(name));
    const body = Buffer.concat([cipher.update(value), cipher.final()]);
    return Buffer.concat([nonce, cipher.getAuthTag(), body]).toString("base64");
  }

  /** Gives `undefined` if no key fits. */
  open(name: string, sealed: string): string | undefined {
    const bytes = Buffer.from(sealed, "base64");
    const bodyAt = NONCE_BYTES + TAG_BYTES;
    for (const key of this.#keys()) {
      try {
        const decipher = createDecipheriv(CIPHER, key, bytes.subarray(0, NONCE_BYTES));
        decipher.setAAD(Buffer.from(name)).setAuthTag(bytes.subarray(NONCE_BYTES, bodyAt));
        const body = decipher.update(bytes.subarray(bodyAt));
        return Buffer.concat([body, decipher.final()]).toString();
      } catch {
        // Sealed with another key.
      }
    }
    return undefined;
  }

  #keys(): Buffer[] {
    const text = existsSync(this.path) ? readFileSync(this.path, "utf8") : "";
    return (text.match(/\b[0-9a-f]{64}\b/gi) ?? []).map((hex) => Buffer.from(hex, "hex"));
  }

  /** Appends, so that a file that cannot be read as a key is not destroyed. */
  #addKey(): Buffer {
    const key = randomBytes(KEY_BYTES);
    const gap = existsSync(this.path) ? "\n" : "";
    appendFileSync(this.path, `${gap}${key.toString("hex")}\n`, { mode: 0o600, flush: true });
    chmodSync(this.path, 0o600);
    return key;
  }
}
