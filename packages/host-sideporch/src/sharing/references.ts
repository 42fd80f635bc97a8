const longBracket = (group: string): string =>
  String.raw`\[(?<${group}>=*)\[[^]*?(?:\]\k<${group}>\]|$)`;
const quoted = String.raw`"(?:[^"\\\n]|\\[^])*"?|'(?:[^'\\\n]|\\[^])*'?`;
const call = String.raw`(?<![\w.:])(?<callee>require|sideporch\.secret)\s*(?:\(\s*)?`;
const literalName = String.raw`(?:["']|\[=*\[)(?<name>\w+)(?:["']|\]=*\])(?!\s*\.\.)`;

// Comments and strings are matched too, so that a call inside one is passed over.
const tokens = new RegExp(
  [`--${longBracket("a")}`, "--.*", call + literalName, longBracket("b"), quoted].join("|"),
  "g",
);

/** The secrets and libraries that a script names in literal arguments. */
export function referencesIn(source: string): { secrets: string[]; requires: string[] } {
  const secrets = new Set<string>();
  const requires = new Set<string>();
  for (const { groups } of source.matchAll(tokens)) {
    if (groups?.name) (groups.callee === "require" ? requires : secrets).add(groups.name);
  }
  return { secrets: [...secrets].sort(), requires: [...requires].sort() };
}
