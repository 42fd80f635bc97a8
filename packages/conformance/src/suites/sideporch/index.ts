import type { Subject, Suite } from "../../case.js";
import { budgetCases } from "./budgets.js";
import type { SideporchCase } from "./case.js";
import { failureCases } from "./failures.js";
import { Porch } from "./porch.js";
import { sandboxCases } from "./sandbox.js";

async function run(testCase: SideporchCase, { engineUrl }: Subject): Promise<void> {
  const porch = new Porch(engineUrl);
  try {
    await porch.open("live");
    porch.id = await porch.add(testCase.lua);
    await testCase.check(porch);
  } finally {
    await porch.close();
  }
}

export const suite: Suite<SideporchCase> = {
  name: "sideporch",
  source: "sideporch",
  cases: [...sandboxCases, ...budgetCases, ...failureCases],
  script: (testCase, language) => (language === "lua" ? testCase.lua : undefined),
  run,
};
