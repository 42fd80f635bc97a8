import type { Session } from "../session.js";
import type { Workspace } from "../workspace.js";

/** The props of each part of the page. */
export interface Parts {
  readonly workspace: Workspace;
  readonly session: Session;
}

export function chosenValue({ target }: Event): string {
  return (target as HTMLSelectElement).value;
}
