const KiB = 1024;

/** A call takes up to three and a half times as much of the host's stack as of QuickJS's own. */
const LARGE_BYTES = 192 * KiB;
const SMALL_BYTES = 120 * KiB;

/** As arguments, these take 720 kB of the host's stack. */
const PROBE_VALUES = 90_000;

let chosenBytes: number | undefined;

/** How much stack QuickJS may use on this thread. A browser's worker has half of what others do. */
export function stackBytes(): number {
  if (chosenBytes !== undefined) return chosenBytes;
  try {
    Reflect.apply(Function.prototype, undefined, new Array(PROBE_VALUES));
    return (chosenBytes = LARGE_BYTES);
  } catch {
    return (chosenBytes = SMALL_BYTES);
  }
}
