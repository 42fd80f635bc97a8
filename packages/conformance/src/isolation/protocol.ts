import type { Manifest } from "@tidelock/core";
import type { CaseReport } from "../run-case.js";

/** The child's first message. */
export type Greeting = { readonly manifest: Manifest } | { readonly problem: string };

/** The child answers each request with a `CaseReport`. */
export interface Request {
  readonly suite: string;
  readonly id: string;
}

export type Answer = Greeting | CaseReport;
