import type { Profile } from "@tidelock/core";
import { defineComponent, ref, watch, type VNode } from "vue";
import { formatCount, formatTime } from "../budgets.js";
import type { RunReport } from "../protocol.js";
import type { Parts } from "./parts.js";

function verdictOf({ status, limit }: RunReport): string {
  if (status === "ok") return "Finished";
  return status === "error" ? "Failed" : `Stopped: ${limit}`;
}

function ending({ status, error, returned }: RunReport): VNode | undefined {
  if (error === undefined) return returned ? <div class="returned">{returned}</div> : undefined;
  return (
    <div class={["ending", status]}>
      {error.line !== undefined && <b>Line {error.line}: </b>}
      {error.message}
      {error.traceback.includes("\n") && <div class="traceback">{error.traceback}</div>}
    </div>
  );
}

function hostCalls(functions: Profile["hostFunctions"]): VNode {
  return (
    <table class="host-calls" aria-label="Time in host functions">
      {functions.map(({ name, calls, elapsedMs }) => (
        <tr>
          <td>{name}</td>
          <td>{calls === 1 ? "1 call" : `${formatCount(calls)} calls`}</td>
          <td>{formatTime(elapsedMs)}</td>
        </tr>
      ))}
    </table>
  );
}

export const Output = defineComponent(
  ({ session }: Pick<Parts, "session">) => {
    const log = ref<HTMLElement>();
    watch(session.run, () => log.value?.scrollTo(0, log.value.scrollHeight), { flush: "post" });

    return () => {
      const { output = [], report } = session.run.value ?? {};
      const functions = report?.profile?.hostFunctions ?? [];
      const failure = session.failure.value;
      return (
        <section class="panel output" aria-label="Output">
          <header>
            <h2>Output</h2>
            <span role="status" class={["verdict", report?.status]}>
              {session.isRunning ? "Running…" : report && verdictOf(report)}
            </span>
          </header>
          <div class="body">
            <div class="log" ref={log} tabindex={0}>
              {failure && <div class="ending error">The playground cannot run: {failure}</div>}
              {!failure && !session.run.value && (
                <p class="hint">
                  Press Run, or Ctrl+Enter. Type <code>garden.</code> to explore the API.
                </p>
              )}
              {output.map(({ level, text }) => (
                <div class={["line", level]}>{text}</div>
              ))}
              {report && ending(report)}
            </div>
            {functions.length > 0 && (
              <div class="aside" tabindex={0}>
                {hostCalls(functions)}
              </div>
            )}
          </div>
        </section>
      );
    };
  },
  { props: ["session"] },
);
