// A busy worker takes no messages, and shared memory needs headers that static hosts do not send.
// But a worker can test a blob URL synchronously, and the page can revoke one at any time.

export type StopToken = string;

/** Checks are on the script's clock, so a short run gets none. */
const FIRST_CHECK_MS = 250;
const CHECK_INTERVAL_MS = 50;

export function createStopToken(): StopToken {
  return URL.createObjectURL(new Blob());
}

/** Stops the run that holds the token, and frees the token. */
export function revoke(token: StopToken): void {
  URL.revokeObjectURL(token);
}

/**
 * For the worker: a signal that reads as aborted once the token is revoked. Engines read it about
 * once a millisecond, which also gives `onCheck` a turn while a script spins.
 */
export function signalFor(token: StopToken, onCheck: () => void): AbortSignal {
  let aborted = false;
  let nextCheckAt = performance.now() + FIRST_CHECK_MS;
  const get = (): boolean => {
    if (aborted || performance.now() < nextCheckAt) return aborted;
    onCheck();
    aborted = isRevoked(token);
    nextCheckAt = performance.now() + CHECK_INTERVAL_MS;
    return aborted;
  };
  return Object.defineProperty(new AbortController().signal, "aborted", { get });
}

function isRevoked(token: StopToken): boolean {
  const request = new XMLHttpRequest();
  request.open("GET", token, false);
  try {
    request.send();
    return false;
  } catch {
    return true;
  }
}
