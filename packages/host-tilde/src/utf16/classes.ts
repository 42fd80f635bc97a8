/** Tells whether a UTF-16 unit belongs to a part of a pattern. */
export type UnitTest = (unit: number) => boolean;

// On ASCII these agree with the C locale, so the VM's matcher and ours give the same answers.
const definitions: Record<string, RegExp> = {
  a: /[\p{L}\p{M}]/u,
  c: /\p{Cc}/u,
  d: /[0-9]/,
  g: /[^\p{Cc}\p{White_Space}]/u,
  l: /\p{Ll}/u,
  p: /[\p{P}\p{S}]/u,
  s: /\p{White_Space}/u,
  u: /\p{Lu}/u,
  w: /[\p{L}\p{M}0-9]/u,
  x: /[0-9a-fA-F]/,
  z: /\0/,
};

const UNKNOWN = 0;
const INSIDE = 1;
const OUTSIDE = 2;

const classes = new Map<string, UnitTest>();
for (const [letter, definition] of Object.entries(definitions)) {
  let known: Uint8Array | undefined;
  const look = (unit: number): number => {
    known ??= new Uint8Array(0x10000);
    if (known[unit] === UNKNOWN) {
      known[unit] = definition.test(String.fromCharCode(unit)) ? INSIDE : OUTSIDE;
    }
    return known[unit]!;
  };
  classes.set(letter, (unit) => look(unit) === INSIDE);
  classes.set(letter.toUpperCase(), (unit) => look(unit) === OUTSIDE);
}

/** The class that `%letter` stands for, or `undefined` if it stands for the letter itself. */
export function classOf(letter: string): UnitTest | undefined {
  return classes.get(letter);
}
