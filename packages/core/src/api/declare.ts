import { brand } from "../brand.js";
import type { Limits } from "../limits.js";
import type { OutputLevel, Usage } from "../result.js";
import type { Text } from "../text.js";
import type { Float, Multiple, Value } from "../values.js";
import type { Infer, Param, Type } from "./types.js";

/**
 * The unit that is calling a host function. A declared function gets it after its arguments, and
 * a plain one as `this`.
 */
export interface HostCall<Context = unknown> {
  /** The `context` given to the run, the sandbox or the runtime. */
  readonly context: Context;
  /** What the unit has used so far. */
  readonly usage: Usage;
  readonly limits: Limits;
  /** Aborted once the unit has been stopped or has ended. */
  readonly signal: AbortSignal;
  has(capability: string): boolean;
  /** For a capability that depends on the arguments. Lacking it stops the unit and throws. */
  demand(capability: string): void;
  /** Counts against a quota. Going over stops the unit and throws. */
  spend(quota: string, amount?: number): void;
  /** Reads the clock. Call it now and then in long synchronous work, which nothing can interrupt. */
  throwIfStopped(): void;
  /** Adds a line to the unit's output, within its limits. */
  print(level: OutputLevel, text: Text): void;
}

/** Everything about a host function but its implementation. */
export interface Declaration {
  readonly description?: string;
  readonly params?: readonly Param[];
  /** Collects any further arguments into one list. */
  readonly rest?: Param;
  /** A list of types stands for several values, returned with `multiple`. */
  readonly returns?: Type | readonly Type[];
  /** Calling the function without this grant stops the unit. */
  readonly capability?: string;
  /** Each call with valid arguments spends one of this quota. */
  readonly quota?: string;
  /** Time in this function does not count against `timeMs`, so it needs a timeout of its own. */
  readonly pausesClock?: boolean;
  /** Marks the result as a promise in JavaScript definitions. An `async` function implies it. */
  readonly async?: boolean;
  /**
   * Narrower forms for definitions and reference pages, such as one for each event name with the
   * type of its payload. Arguments are checked against `params` alone.
   */
  readonly overloads?: readonly Signature[];
}

/** One form in which a function can be called. */
export type Signature = Pick<Declaration, "description" | "params" | "rest" | "returns">;

type InferParams<P> = { -readonly [K in keyof P]: P[K] extends Param ? Infer<P[K][1]> : never };

/** The arguments of a declaration's implementation. */
export type Arguments<D extends Declaration, Context> = [
  ...(D extends { params: infer P extends readonly Param[] } ? InferParams<P> : []),
  ...(D extends { rest: infer R extends Param } ? [rest: Infer<R[1]>[]] : []),
  call: HostCall<Context>,
];

/** A result is only read, so it may be frozen, and a number in it may be a {@link Float}. */
export type Outgoing<T> = Value extends T
  ? unknown
  : number extends T
    ? T | Float
    : T extends readonly (infer Item)[]
      ? readonly Outgoing<Item>[]
      : T extends Record<string, unknown>
        ? { readonly [K in keyof T]: Outgoing<T[K]> }
        : T;

/** The result of a declaration's implementation. */
export type Returned<D extends Declaration> = D extends { returns: infer R }
  ? R extends readonly Type[]
    ? Multiple<{ -readonly [K in keyof R]: Outgoing<Infer<R[K]>> }>
    : Outgoing<Infer<R>>
  : void;

/** A host function with its declaration. Make one with {@link hostFunction}. */
export class DeclaredFunction<in Context = unknown> {
  static {
    brand(this, "DeclaredFunction");
  }

  declare private readonly needs: (context: Context) => void;

  constructor(
    readonly declaration: Declaration,
    readonly implementation: (...args: never[]) => unknown,
  ) {}
}

/** {@link hostFunction} for implementations that read a `Context`. */
export type Declarer<Context> = <const D extends Declaration>(
  declaration: D,
  implementation: (...args: Arguments<D, Context>) => Returned<D> | Promise<Returned<D>>,
) => DeclaredFunction<Context>;

/** Gives a {@link hostFunction} whose implementations see `call.context` as a `Context`. */
export function hostFunctionFor<Context>(): Declarer<Context> {
  return (declaration, implementation) =>
    new DeclaredFunction(declaration, implementation as (...args: never[]) => unknown);
}

/**
 * Declares a host function. The declaration checks the script's arguments, types the
 * implementation, and feeds the editor definitions and the reference page.
 */
export const hostFunction: Declarer<unknown> = hostFunctionFor();

/** The language's own way of printing, at a level. Make one with {@link printer}. */
export class Printer {
  static {
    brand(this, "Printer");
  }

  constructor(
    readonly level: OutputLevel,
    readonly description: string,
  ) {}
}

/** A function that formats its arguments as the language's `print` does and outputs them. */
export function printer(level: OutputLevel, description = "Prints a line."): Printer {
  return new Printer(level, description);
}

/** The globals that a host gives its scripts: functions, constants and namespaces of them. */
export interface Api<Context = unknown> {
  readonly [name: string]:
    | Api<Context>
    | DeclaredFunction<Context>
    | ((this: HostCall<Context>, ...args: never[]) => unknown)
    | Printer
    | Value
    | readonly Value[];
}
