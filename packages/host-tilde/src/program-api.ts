import { AsyncLocalStorage } from "node:async_hooks";
import { hostFunction, isRecord } from "@tidelock/core";
import type { Api, DeclaredFunction, Param, ScriptFunction, Value } from "@tidelock/core";
import { decodeValue, encodeValue } from "./utf16/values.js";

type AnyFunction = (this: unknown, ...args: unknown[]) => unknown;

const lent = new WeakSet<ScriptFunction>();

/** Whether the program has been handed this function, and so may still call it. */
export function isLent(callback: ScriptFunction): boolean {
  return lent.has(callback);
}

export function toProgram(value: Value): Value {
  return decodeValue(value, (callback) => lent.add(callback));
}

/** Binds the program's own functions, and knows when one of them is running for a script. */
export class ProgramApi {
  readonly #asyncCall = new AsyncLocalStorage<{ running: boolean }>();
  #inSyncCall = false;

  /** If so, the caller is holding up the running unit and cannot wait for a later one. */
  get isCallerInUnit(): boolean {
    return this.#inSyncCall || this.#asyncCall.getStore()?.running === true;
  }

  /** `api`, speaking the VM's UTF-16 on the scripts' side and plain strings on the program's. */
  bind(api: Api): Api {
    const members = Object.entries(api).map(([name, member]) => [name, this.#bindMember(member)]);
    return Object.fromEntries(members) as Api;
  }

  close(): void {
    this.#asyncCall.disable();
  }

  #bindMember(member: unknown): unknown {
    if (isRecord(member)) return this.bind(member);
    if (typeof member === "function") {
      const implementation = this.#track(member as AnyFunction, false);
      return function (this: unknown, ...args: Value[]): unknown {
        return implementation.apply(this, args.map(toProgram));
      };
    }
    if (!isDeclared(member)) return encodeValue(member);
    const { params, rest, async: isAsync = false } = member.declaration;
    return hostFunction(
      { ...member.declaration, params: params?.map(decoding), rest: rest && decoding(rest) },
      this.#track(member.implementation as AnyFunction, isAsync) as () => void,
    );
  }

  #track(implementation: AnyFunction, declaredAsync: boolean): AnyFunction {
    // Following a call across its awaits slows every promise of the process, so only for these.
    const waits = declaredAsync || implementation.constructor.name === "AsyncFunction";
    const track = (run: () => unknown): unknown => (waits ? this.#runAsync(run) : this.#run(run));
    return function (...args) {
      const result = track(() => implementation.apply(this, args));
      return isThenable(result) ? result.then((value) => encodeValue(value)) : encodeValue(result);
    };
  }

  #run(implementation: () => unknown): unknown {
    this.#inSyncCall = true;
    try {
      return implementation();
    } finally {
      this.#inSyncCall = false;
    }
  }

  async #runAsync(implementation: () => unknown): Promise<unknown> {
    const call = { running: true };
    try {
      return await this.#asyncCall.run(call, implementation);
    } finally {
      call.running = false;
    }
  }
}

function decoding([name, type]: Param): Param {
  return [name, { ...type, read: (value) => type.read(toProgram(value)) }];
}

function isDeclared(member: unknown): member is DeclaredFunction {
  return typeof member === "object" && member !== null && "declaration" in member;
}

function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | undefined)?.then === "function";
}
