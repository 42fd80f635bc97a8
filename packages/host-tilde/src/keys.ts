export const modifiers: readonly string[] = ["ctrl", "alt", "shift", "meta"];

/**
 * One spelling for each key: `Shift+Ctrl+K` is `ctrl+shift+k`. Case matters only in a lone
 * character. Gives `undefined` for what is not a key.
 */
export function normalizeKey(key: string): string | undefined {
  if (key.length === 1) return key;
  const held = key
    .toLowerCase()
    .split(/\+(?!$)/)
    .map((part) => part.trim());
  const last = held.pop()!;
  const known = modifiers.filter((modifier) => held.includes(modifier));
  const isKey = known.length === held.length && /^(?:\+|[^+]+)$/.test(last);
  return isKey ? [...known, last].join("+") : undefined;
}
