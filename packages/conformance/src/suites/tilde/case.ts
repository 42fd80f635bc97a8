import type { ScriptErrorEvent, TildeOptions } from "@tidelock/host-tilde";
import type { Case } from "../../case.js";
import type { Expected } from "../../verify.js";

/** Contents by path, from the scripts folder. A path may start with `../`. */
export type Files = Readonly<Record<string, string>>;

/** What the program does after the load. All queued work finishes before the next step. */
export type Step =
  | { readonly emit: "message"; readonly subject: string }
  | { readonly command: string }
  | { readonly key: string }
  | { readonly write: Files }
  | { readonly untilLogged: string }
  | "reload";

/**
 * A scripts folder in a small program. The program has the event `message`, with a `subject`; the
 * command `archive`; and the function `mail.echo`, which waits and then returns its argument.
 */
export interface TildeCase extends Case {
  readonly files: Files;
  /** Symbolic links: each path with its target. */
  readonly links?: Files;
  /** Files are written with mode 644 unless they are listed here. */
  readonly modes?: Readonly<Record<string, number>>;
  /** The text of `config.toml`. */
  readonly config?: string;
  /** What the host is given as its folder, if that is not the scripts folder itself. */
  readonly folder?: string;
  readonly options?: Pick<TildeOptions, "backstops" | "system" | "keybind">;
  readonly steps?: readonly Step[];
  /** The log as a terminal shows it, less the entries for `errors`. */
  readonly log: Expected<string[]>;
  /** Each `script_error`, which must have been logged too. The default is none. */
  readonly errors?: Expected<ScriptErrorEvent[]>;
  /** What these files hold at the end; `undefined` for one that must not exist. */
  readonly leaves?: Readonly<Record<string, Expected<string | undefined>>>;
  /** All that the scripts folder holds at the end. */
  readonly listing?: readonly string[];
  readonly startsEngine?: false;
}
