export type Language = "lua" | "javascript";

/** What the page knows of each engine. Only the worker loads one. */
export const engines = {
  wasmoon: { language: "lua", label: "Lua 5.4" },
  fengari: { language: "lua", label: "Lua 5.3" },
  quickjs: { language: "javascript", label: "JavaScript" },
} as const satisfies Record<string, { language: Language; label: string }>;

export type EngineName = keyof typeof engines;
