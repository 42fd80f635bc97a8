import { SideporchError } from "../errors.js";
import { limits } from "../limits.js";
import type { Database } from "./database.js";
import type { KeyFile } from "./key-file.js";
import type { Save } from "./scripts.js";

/** A secret, without its value. */
export interface SecretInfo {
  readonly name: string;
  /** A `SIDEPORCH_SECRET_NAME` variable overrides a stored secret. */
  readonly source: "stored" | "environment";
  /** False for a stored secret whose key is not in `secret.key`. */
  readonly readable: boolean;
}

/** Values by name. `null` stands for a secret that exists and cannot be read. */
export type SecretValues = ReadonlyMap<string, string | null>;

export type Environment = Readonly<Record<string, string | undefined>>;

const VARIABLE_PREFIX = "SIDEPORCH_SECRET_";
const secretName = /^[A-Za-z][A-Za-z0-9_]{0,63}$/;

export function secretsFromEnvironment(env: Environment): Map<string, string> {
  const secrets = new Map<string, string>();
  for (const [variable, value] of Object.entries(env)) {
    const name = variable.startsWith(VARIABLE_PREFIX) ? variable.slice(VARIABLE_PREFIX.length) : "";
    if (value !== undefined && secretName.test(name)) secrets.set(name, value);
  }
  return secrets;
}

/** The server's secrets. Only scripts can read their values. */
export class Secrets {
  readonly #db: Database;
  readonly #keyFile: KeyFile;
  readonly #save: Save;
  readonly #overrides: ReadonlyMap<string, string>;

  /** @internal */
  constructor(db: Database, keyFile: KeyFile, save: Save, env: Environment) {
    this.#db = db;
    this.#keyFile = keyFile;
    this.#save = save;
    this.#overrides = secretsFromEnvironment(env);
  }

  list(): SecretInfo[] {
    const values = this.values();
    return [...values.keys()].sort().map((name) => ({
      name,
      source: this.#overrides.has(name) ? "environment" : "stored",
      readable: values.get(name) !== null,
    }));
  }

  async set(name: string, value: string): Promise<void> {
    if (typeof name !== "string" || !secretName.test(name)) {
      const message = "A secret's name is a letter, then up to 63 letters, digits and _.";
      throw new SideporchError("INVALID_INPUT", message);
    }
    if (typeof value !== "string" || !value || Buffer.byteLength(value) > limits.secretBytes) {
      throw new SideporchError("INVALID_INPUT", "A secret's value is 1 to 65,536 bytes of text.");
    }
    // The write lock also keeps two processes from each making a first key.
    await this.#save(() => {
      this.#db.run("REPLACE INTO secrets VALUES (?, ?)", name, this.#keyFile.seal(name, value));
    });
  }

  delete(name: string): Promise<void> {
    return this.#save(() => {
      if (!this.#sealed().has(name)) {
        throw new SideporchError("NOT_FOUND", `There is no stored secret named ${name}.`);
      }
      this.#db.run("DELETE FROM secrets WHERE name = ?", name);
    });
  }

  /** @internal */
  values(): SecretValues {
    const stored = [...this.#sealed()].map(
      ([name, sealed]) => [name, this.#keyFile.open(name, sealed) ?? null] as const,
    );
    return new Map([...stored, ...this.#overrides]);
  }

  #sealed(): Map<string, string> {
    return new Map(this.#db.all<[string, string]>("SELECT json_array(name, sealed) FROM secrets"));
  }
}
