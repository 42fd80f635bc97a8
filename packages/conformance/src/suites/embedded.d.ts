// scripts/embed-cases.js writes this module: the files under cases/, one character for each byte.

export const runaway: Readonly<Record<string, string>>;
export const values: Readonly<Record<string, string>>;
