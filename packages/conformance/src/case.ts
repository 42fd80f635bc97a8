import type { Engine } from "@tidelock/core";

/** Where a behaviour is documented: Tidelock's contract, or a product's own pages. */
export type CaseSource = "contract" | "garden" | "sideporch" | "tilde";

/** One thing for each script language, under the name that manifests give the language. */
export type PerLanguage<T = string> = Readonly<Partial<Record<string, T>>>;

/** What a case asks of an engine's manifest. An engine without it has the case `unsupported`. */
export interface Needs {
  /** The earliest version of each language, such as `{ lua: "5.4" }`. */
  readonly version?: PerLanguage;
  readonly integerBits?: number;
  readonly features?: readonly string[];
}

/** One documented behaviour, as data. Each suite adds its own scripts and expectations. */
export interface Case {
  /** Unique in its suite, such as `instructions/pcall-retry`. Reports put the suite in front. */
  readonly id: string;
  /** The behaviour, in one sentence. */
  readonly behaviour: string;
  readonly needs?: Needs;
  /** Shows that a limit holds at all, so an engine that cannot run it fails it. */
  readonly required?: true;
}

/** What a runaway script cost its host. */
export interface Measurements {
  /** The limit that stopped it, or else `ok` or `error`. */
  readonly outcome: string;
  /** How long the run lasted beyond its time limit; 0 if it ended sooner. */
  readonly overshootMs: number;
  /** How far the process's resident memory rose. Absent where that cannot be read. */
  readonly growthBytes?: number;
}

/** What a case runs against, as far as a browser can give it. */
export interface PortableSubject {
  readonly engine: Engine;
  /** Starts to watch the process. The function it gives reads the most that it has grown since. */
  readonly watchGrowth?: () => () => number;
}

/** What a case runs against. */
export interface Subject extends PortableSubject {
  /** The module whose default export made `engine`, for hosts that load it on another thread. */
  readonly engineUrl: string;
}

/** Cases of one type, with the driver that runs them. */
export interface Suite<C extends Case = Case, S extends PortableSubject = Subject> {
  readonly name: string;
  readonly source: CaseSource;
  readonly cases: readonly C[];
  /** Each case measures its process, so it needs one to itself. */
  readonly measuresProcess?: boolean;
  /** The script that a failure shows, or `undefined` if the case has none in this language. */
  script(testCase: C, language: string): string | undefined;
  /** Throws if the engine breaks the behaviour; `verify` does so. Cleans up after itself. */
  run(testCase: C, subject: S): Promise<Measurements | void>;
}
