import { nextCronRun } from "../cron.js";
import type { HttpClient } from "../http/client.js";
import type { SecretValues } from "../store/secrets.js";
import type { Config, Store } from "../store/store.js";
import type { Services } from "../thread/protocol.js";

/** What all automations of a host share. `secrets` and `config` follow the store. */
export interface Resources {
  readonly store: Store;
  readonly http: HttpClient;
  readonly secrets: SecretValues;
  readonly config: Config;
}

/** A script that names more missing libraries and secrets than this is reloaded by every save. */
const MAX_DEPENDENCIES = 1_000;

export function checkCron(expression: string, timeZone = "UTC"): void {
  nextCronRun(expression, timeZone, new Date());
}

/** What a script has read since it loaded, which tells whether a save affects it. */
export class Dependencies {
  readonly #read = new Map<string, { value: unknown; read: () => unknown }>();

  get haveChanged(): boolean {
    if (this.#read.size >= MAX_DEPENDENCIES) return true;
    return [...this.#read.values()].some(({ value, read }) => read() !== value);
  }

  track<T>(key: string, read: () => T): T {
    const value = read();
    if (!this.#read.has(key) && this.#read.size < MAX_DEPENDENCIES) {
      this.#read.set(key, { value, read });
    }
    return value;
  }

  clear(): void {
    this.#read.clear();
  }
}

export function liveServices(
  id: number,
  resources: Resources,
  dependencies: Dependencies,
  isLoading: () => boolean,
): Services {
  const { store, http } = resources;
  const allowsPrivate = (): boolean => resources.config.allowPrivateNetworks;
  return {
    checkCron,
    library: (name) =>
      dependencies.track(`library ${name}`, () => store.scripts.find("library", name)?.source),
    secret: (name) => dependencies.track(`secret ${name}`, () => resources.secrets.get(name)),
    get: (key) => store.data.get(id, key),
    set: (key, value) => store.data.set(id, key, value),
    http(request) {
      // A handler's next request follows the setting anyway.
      if (isLoading()) dependencies.track("private networks", allowsPrivate);
      return http.send(request, allowsPrivate());
    },
  };
}
