import type { Scenario } from "../../scenario/scenario.js";

const readSecret = { lua: "return secret()", javascript: "return secret()" };
const postThree = {
  lua: `post("a") post("b") post("c")`,
  javascript: `post("a"); post("b"); post("c");`,
};

export const permissions: Scenario[] = [
  {
    id: "capability/denied",
    behaviour:
      "Calling a gated function without its grant ends the run before the function does anything.",
    required: true,
    run: { lua: "local a = 1\nlocal b = secret()", javascript: "const a = 1;\nconst b = secret()" },
    expect: { limit: "capability", error: { message: /secret.*'secrets'/, line: 2 }, noted: [] },
  },
  {
    id: "capability/granted",
    behaviour: "With its grant, a gated function works.",
    given: { capabilities: ["secrets"] },
    run: readSecret,
    expect: { values: ["hunter2"], noted: ["secret read"] },
  },
  {
    id: "capability/only-on-call",
    behaviour:
      "A script may hold a gated function, and ask what is granted, without being stopped.",
    given: { capabilities: ["other"] },
    run: {
      lua: `local held = secret return has("secrets"), has("other")`,
      javascript: `const held = secret; return [has("secrets"), has("other")]`,
    },
    expect: { values: [false, true] },
  },
  {
    id: "capability/follows-the-unit",
    behaviour: "A grant belongs to the unit, not to a function that was made under it.",
    steps: [
      {
        run: {
          lua: "local read = secret read() return function() return read() end",
          javascript: "const read = secret; read(); return () => read()",
        },
        options: { capabilities: ["secrets"] },
        keep: ["read"],
      },
      { call: "read", expect: { limit: "capability" } },
      { call: "read", options: { capabilities: ["secrets"] }, expect: { values: ["hunter2"] } },
    ],
  },
  {
    id: "capability/replaced",
    behaviour: "A call's capabilities replace the runtime's, so it can take a grant away.",
    given: { capabilities: ["secrets"] },
    options: { capabilities: [] },
    run: readSecret,
    expect: { limit: "capability" },
  },
  {
    id: "capability/demanded",
    behaviour: "A host function can demand a capability that depends on its arguments.",
    given: { capabilities: ["read"] },
    run: { lua: `demand("read") demand("write")`, javascript: `demand("read"); demand("write")` },
    expect: { limit: "capability", error: { message: /'write'/ }, noted: ["allowed"] },
  },
  {
    id: "quota/exceeded",
    behaviour:
      "The call that would pass a quota ends the run under the quota's name and has no effect.",
    required: true,
    run: { lua: `${postThree.lua}\npost("d")`, javascript: `${postThree.javascript}\npost("d")` },
    expect: { limit: "posts", error: { message: /3 posts/, line: 2 }, noted: ["a", "b", "c"] },
  },
  {
    id: "quota/per-unit",
    behaviour: "Each unit may spend the whole quota.",
    steps: [{ run: postThree }, { run: postThree }],
  },
  {
    id: "quota/zero",
    behaviour: "One call can lower a quota, down to nothing.",
    options: { quotas: { posts: 0 } },
    run: postThree,
    expect: { limit: "posts", noted: [] },
  },
  {
    id: "quota/bad-arguments-are-free",
    behaviour: "A call that is refused for its arguments spends nothing.",
    run: {
      lua: `for i = 1, 5 do pcall(post, {}) end ${postThree.lua}`,
      javascript: `for (let i = 0; i < 5; i++) try { post({}) } catch {} ${postThree.javascript}`,
    },
    expect: { noted: ["a", "b", "c"] },
  },
  {
    id: "quota/amounts",
    behaviour: "A host function can spend several of a quota at once.",
    steps: [
      { run: { lua: `spend(2) post("a")`, javascript: `spend(2); post("a")` } },
      {
        run: { lua: "spend(2) spend(2)", javascript: "spend(2); spend(2)" },
        expect: { limit: "posts" },
      },
    ],
  },
  {
    id: "quota/across-waits",
    behaviour: "Waiting for the host does not refill a quota.",
    run: {
      lua: `for i = 1, 4 do post("a") later() end`,
      javascript: `for (let i = 0; i < 4; i++) { post("a"); await later() }`,
    },
    expect: { limit: "posts" },
  },
];
