import { toDisplayText } from "@tidelock/core";
import type { PortableSubject, Suite } from "../case.js";
import { show } from "../show.js";
import { play } from "./play.js";
import { dedent, stepsOf, type Scenario, type Script, type Step } from "./scenario.js";

export function scenarioSuite(
  name: string,
  cases: readonly Scenario[],
): Suite<Scenario, PortableSubject> {
  return {
    name,
    source: "contract",
    cases,
    script: listing,
    run: (scenario, { engine }) => play(scenario, engine),
  };
}

type Part = readonly [title: string, text: string | undefined];

/** All the code of a scenario, or `undefined` if any of it is missing in this language. */
function listing(scenario: Scenario, language: string): string | undefined {
  const textOf = (script: Script): string | undefined => {
    const source = dedent(script[language]);
    return source === undefined ? undefined : toDisplayText(source);
  };
  const describe = (step: Step): string | undefined => {
    const script = step.run ?? step.check;
    if (script) return textOf(script);
    if (step.call) return `(the host calls ${step.call} with ${show(step.args ?? [])})`;
    return step.release ? `(the host releases ${step.release})` : "(the host disposes of it)";
  };

  const { prelude, modules = {} } = scenario.given ?? {};
  const parts: Part[] = [
    ...(prelude ? [["prelude", textOf(prelude)] as const] : []),
    ...Object.entries(modules).map(([name, source]): Part => [`module ${name}`, textOf(source)]),
    ...stepsOf(scenario).map((step, index): Part => {
      return [`step ${index + 1}${step.in ? `, in ${step.in}` : ""}`, describe(step)];
    }),
  ];
  if (parts.some(([, text]) => text === undefined)) return undefined;
  if (parts.length === 1) return parts[0]![1];
  return parts.map(([title, text]) => `[${title}]\n${text}`).join("\n");
}
