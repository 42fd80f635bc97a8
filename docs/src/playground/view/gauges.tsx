import { defineComponent, ref, watchEffect, type VNode } from "vue";
import { budgets, type Budget, type BudgetName } from "../budgets.js";
import type { Run } from "../session.js";
import { chosenValue, type Parts } from "./parts.js";

const TICK_MS = 100;

interface Reading {
  readonly text: string;
  /** Of the limit that the run had. */
  readonly share: number;
  readonly isSpent: boolean;
}

const noReading: Reading = { text: "–", share: 0, isSpent: false };

function read(name: BudgetName, run: Run, now: number): Reading {
  const { format, used, stop }: Budget = budgets[name];
  const { report, output, startedAt, allowances } = run;
  const soFar: Partial<Record<BudgetName, number>> = {
    timeMs: Math.max(0, Math.round(now - startedAt)),
    outputLines: Math.min(output.length, allowances.outputLines),
  };
  const amount = report ? used?.(report) : soFar[name];
  const isSpent = stop ? report?.limit === stop : output.at(-1)?.truncated === true;
  if (amount !== undefined) {
    return {
      text: format(amount),
      share: isSpent ? 1 : Math.min(1, amount / allowances[name]),
      isSpent,
    };
  }
  return report
    ? { text: isSpent ? "Too long" : "In limit", share: Number(isSpent), isSpent }
    : noReading;
}

export const Gauges = defineComponent(
  ({ workspace: { allowances }, session }: Parts) => {
    const now = ref(0);
    watchEffect((onCleanup) => {
      if (!session.isRunning) return;
      const timer = setInterval(() => (now.value = performance.now()), TICK_MS);
      onCleanup(() => clearInterval(timer));
    });

    function gauge(name: BudgetName): VNode {
      const { label, choices, format }: Budget = budgets[name];
      const run = session.run.value;
      const { text, share, isSpent } = run ? read(name, run, now.value) : noReading;
      return (
        <div class={["gauge", { spent: isSpent }]}>
          <h2>{label}</h2>
          <b>{text}</b>
          <select
            aria-label={`${label} limit`}
            value={allowances[name]}
            onChange={(event) => (allowances[name] = Number(chosenValue(event)))}
          >
            {choices.map((choice) => (
              <option value={choice}>
                {choice === Infinity ? "no limit" : `of ${format(choice)}`}
              </option>
            ))}
          </select>
          <div
            role="meter"
            aria-label={label}
            aria-valuenow={Math.round(100 * share)}
            aria-valuetext={text}
            style={{ "--share": share }}
          />
        </div>
      );
    }

    return () => (
      <section class="gauges" aria-label="Budgets">
        {(Object.keys(budgets) as BudgetName[]).map(gauge)}
      </section>
    );
  },
  { props: ["workspace", "session"] },
);
