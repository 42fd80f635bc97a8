import type { Manifest } from "@tidelock/core";
import type { Case, CaseSource, Measurements, PortableSubject, Suite } from "./case.js";
import { show } from "./show.js";
import { CaseFailure } from "./verify.js";

/** Why a case failed. */
export interface Failure {
  readonly message: string;
  readonly script: string;
  readonly expected: string;
  readonly actual: string;
}

/** How one case went on one engine. */
export interface CaseReport {
  /** With its suite in front, as in `contract/instructions/pcall-retry`. */
  readonly id: string;
  readonly suite: string;
  readonly behaviour: string;
  readonly source: CaseSource;
  readonly status: "passed" | "failed" | "unsupported";
  readonly durationMs: number;
  /** What the engine lacks, if the case is unsupported. */
  readonly reason?: string;
  /** The case is about another language, so a `Report` only counts it. */
  readonly inOtherLanguage?: true;
  readonly failure?: Failure;
  readonly measurements?: Measurements;
}

export type AnySuite = Omit<Suite, "run">;

export function fullId(suite: AnySuite, testCase: Case): string {
  return `${suite.name}/${testCase.id}`;
}

/** The report of a case that an engine with this manifest cannot run; otherwise `undefined`. */
export function verdictFromManifest(
  suite: AnySuite,
  testCase: Case,
  manifest: Manifest,
): CaseReport | undefined {
  const reason = whyUnsupported(suite, testCase, manifest);
  if (reason === undefined) return undefined;
  if (!testCase.required) {
    const report = reportOf(suite, testCase, { status: "unsupported", durationMs: 0, reason });
    const hasScript = suite.script(testCase, manifest.language) !== undefined;
    return hasScript ? report : { ...report, inOtherLanguage: true };
  }
  const message = `no engine can opt out of a limit, and this case ${reason}`;
  const failure = { message, script: "", expected: "that the case runs", actual: `it ${reason}` };
  return reportOf(suite, testCase, { status: "failed", durationMs: 0, failure });
}

function whyUnsupported(suite: AnySuite, testCase: Case, manifest: Manifest): string | undefined {
  const { language } = manifest;
  if (suite.script(testCase, language) === undefined) return `has no ${language} script`;
  const { version, integerBits = 0, features = [] } = testCase.needs ?? {};
  const earliest = version?.[language];
  if (earliest && earliest.localeCompare(manifest.version, "en", { numeric: true }) > 0) {
    return `needs ${language} ${earliest}`;
  }
  if (manifest.integerBits < integerBits) return `needs ${integerBits}-bit integers`;
  const missing = features.find((feature) => !manifest.features.includes(feature));
  return missing && `needs the feature "${missing}"`;
}

export function reportOf(
  suite: AnySuite,
  testCase: Case,
  verdict: Omit<CaseReport, "id" | "suite" | "behaviour" | "source">,
): CaseReport {
  const { name, source } = suite;
  const { behaviour } = testCase;
  return { id: fullId(suite, testCase), suite: name, behaviour, source, ...verdict };
}

/** Runs one case on this thread, where nothing can stop an engine that hangs. */
export async function runCase<S extends PortableSubject>(
  suite: Suite<Case, S>,
  testCase: Case,
  subject: S,
): Promise<CaseReport> {
  const { manifest } = subject.engine;
  const known = verdictFromManifest(suite, testCase, manifest);
  if (known) return known;

  const startedAt = performance.now();
  const elapsedMs = (): number => Math.round(performance.now() - startedAt);
  try {
    const measurements = (await suite.run(testCase, subject)) ?? undefined;
    return reportOf(suite, testCase, { status: "passed", durationMs: elapsedMs(), measurements });
  } catch (error) {
    const failure = failureOf(error, suite.script(testCase, manifest.language)!);
    return reportOf(suite, testCase, { status: "failed", durationMs: elapsedMs(), failure });
  }
}

function failureOf(error: unknown, script: string): Failure {
  if (error instanceof CaseFailure) {
    const { message, expected, actual } = error;
    return { message, script, expected, actual };
  }
  const actual = (error instanceof Error && error.stack) || show(error);
  const message = `an exception reached the host: ${show(error)}`;
  return { message, script, expected: "no exception", actual };
}
