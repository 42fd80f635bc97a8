import type { Scenario } from "../../scenario/scenario.js";
import { exactly } from "../../verify.js";
import { turns } from "./common.js";

const seed = {
  lua: `note("loading") return { size = 7 }`,
  javascript: `note("loading"); exports.size = 7`,
};

export const modules: Scenario[] = [
  {
    id: "require/once-per-state",
    behaviour: "A module is resolved and run once in each state.",
    given: { modules: { seed } },
    steps: [
      { run: { lua: `require("seed").size = 8`, javascript: `require("seed").size = 8` } },
      {
        run: { lua: `return require("seed").size`, javascript: `return require("seed").size` },
        expect: { values: [8], noted: ["resolve seed", "loading"] },
      },
      {
        in: "fresh",
        run: { lua: `return require("seed").size`, javascript: `return require("seed").size` },
        expect: { values: [7] },
      },
    ],
  },
  {
    id: "require/without-result",
    behaviour: "A module that gives nothing is not run again.",
    given: { modules: { quiet: { lua: "note(...)", javascript: `note("quiet")` } } },
    run: {
      lua: `return require("quiet"), require("quiet")`,
      javascript: `return [require("quiet"), require("quiet")]`,
    },
    expect: { values: [true, true], noted: ["resolve quiet", "quiet", "lib/quiet"] },
    expectIn: { javascript: { values: exactly([{}, {}]), noted: ["resolve quiet", "quiet"] } },
  },
  {
    id: "require/nested",
    behaviour: "A module can require another.",
    given: {
      modules: {
        seed,
        bed: {
          lua: `return require("seed").size * 6`,
          javascript: `module.exports = require("seed").size * 6`,
        },
      },
    },
    run: { lua: `return require("bed")`, javascript: `return require("bed")` },
    expect: { values: [42] },
  },
  {
    id: "require/async-resolver",
    behaviour: "The resolver may answer with a promise.",
    given: { modules: { seed } },
    run: {
      lua: `return require("later/seed").size`,
      javascript: `return (await require("later/seed")).size`,
    },
    expect: { values: [7] },
  },
  {
    id: "require/module-waits",
    behaviour: "A module can wait for the host while it loads, also under a coroutine.",
    given: {
      modules: {
        slow: { lua: "return later(41) + 1", javascript: "module.exports = (await later(41)) + 1" },
      },
    },
    run: {
      lua: `return coroutine.wrap(require)("slow")`,
      javascript: `return await require("slow")`,
    },
    expect: { values: [42] },
  },
  {
    id: "require/not-found",
    behaviour: "A missing module is an error with its name, at the line that asked for it.",
    given: { modules: {} },
    run: { lua: `local a\nrequire("weeds")`, javascript: `let a;\nrequire("weeds")` },
    expect: { error: { message: /'weeds' not found/, file: "script", line: 2 } },
  },
  {
    id: "require/resolver-refuses",
    behaviour: "What the resolver throws is the script's error.",
    given: { modules: {} },
    run: { lua: `require("later/forbidden")`, javascript: `await require("later/forbidden")` },
    expect: { error: { message: /not for you$/, line: 1 } },
  },
  {
    id: "require/bad-name",
    behaviour: "A name that is not a string never reaches the resolver.",
    given: { modules: {} },
    run: { lua: "require({})", javascript: "require({})" },
    expect: { error: { message: /must be a string/, line: 1 }, noted: [] },
  },
  {
    id: "require/error-in-module",
    behaviour: "An error in a module is located in the module's file.",
    given: {
      modules: {
        broken: { lua: `local a\nerror("oops")`, javascript: `let a;\nthrow new Error("oops")` },
      },
    },
    run: { lua: `require("broken")`, javascript: `require("broken")` },
    expect: { error: { file: "lib/broken", line: 2, traceback: /lib\/broken:2[^]*script:1/ } },
  },
  {
    id: "require/syntax-error-in-module",
    behaviour: "A syntax error in a module is located in the module's file.",
    given: { modules: { broken: { lua: "local a\nlocal = 2", javascript: "let a;\nconst = 2" } } },
    run: { lua: `require("broken")`, javascript: `require("broken")` },
    expect: { error: { file: "lib/broken", line: 2 } },
  },
  {
    id: "require/cycle",
    behaviour: "Modules that require each other give an error that says so.",
    given: { modules: { a: { lua: `return require("b")` }, b: { lua: `return require("a")` } } },
    run: { lua: `require("a")` },
    expect: { error: { message: /'a' requires itself/ } },
  },
  {
    id: "require/again-after-stop",
    behaviour: "A module runs on the unit's budget, and can be required again after a stop.",
    given: {
      modules: {
        heavy: {
          lua: "for i = 1, 20000 do end return 42",
          javascript: `${turns(20_000)} module.exports = 42`,
        },
      },
    },
    steps: [
      {
        run: { lua: `require("heavy")`, javascript: `require("heavy")` },
        options: { limits: { instructions: 5_000 } },
        expect: { limit: "instructions", error: { file: "lib/heavy" } },
      },
      {
        run: { lua: `return require("heavy")`, javascript: `return require("heavy")` },
        expect: { values: [42] },
      },
    ],
  },
  {
    id: "require/resolver-hangs",
    behaviour: "The time limit holds while the resolver is at work.",
    given: { modules: {}, limits: { timeMs: 100 } },
    run: { lua: `require("never")`, javascript: `await require("never")` },
    expect: { limit: "time" },
  },
  {
    id: "require/as-users-save-it",
    behaviour: "A module may start with a byte order mark and a #! line.",
    given: {
      modules: {
        saved: {
          lua: "\uFEFF#!/usr/bin/env tidelock\r\nreturn 42\r\n",
          javascript: "\uFEFF#!/usr/bin/env tidelock\r\nmodule.exports = 42\r\n",
        },
      },
    },
    run: { lua: `return require("saved")`, javascript: `return require("saved")` },
    expect: { values: [42] },
  },
  {
    id: "require/too-large",
    behaviour: "The limit on a source's size holds for modules.",
    given: {
      modules: { large: { lua: " ".repeat(200), javascript: " ".repeat(200) } },
      limits: { sourceBytes: 100 },
    },
    run: { lua: `require("large")`, javascript: `require("large")` },
    expect: { error: { message: /'large'.*larger than/ } },
  },
  {
    id: "require/bytecode",
    behaviour: "A module cannot be bytecode.",
    given: { modules: { compiled: { lua: "\x1bLuaT\0" } } },
    run: { lua: `require("compiled")` },
    expect: { error: { message: /binary chunk|bytecode/ } },
  },
];
