const KiB = 1024;
const MiB = 1024 * KiB;

/** Every bound that the host keeps. "Chars" are Unicode code points. */
export const limits = Object.freeze({
  instructionsPerCall: 2_000_000,
  /** A call's own time, without its HTTP waits. */
  callMs: 15_000,
  memoryBytes: 16 * MiB,
  actionsPerCall: 20,
  responsesPerCall: 20,
  requestsPerCall: 10,
  writesPerCall: 10_000,
  logLines: 200,
  logLineChars: 2_000,

  sourceBytes: 100_000,
  nameChars: 80,
  handlers: 1_000,
  timers: 100,
  shortestIntervalSeconds: 10,

  messageChars: 10_000,
  buttons: 5,
  buttonLabelChars: 40,
  buttonValueChars: 200,

  dataKeyBytes: 200,
  dataValueBytes: 64 * KiB,
  dataKeys: 100_000,
  dataBytes: 64 * MiB,
  secretBytes: 64 * KiB,
  settings: 20,
  settingChars: 1_000,
  jsonDepth: 128,

  httpDefaultSeconds: 10,
  httpMostSeconds: 30,
  httpRequestBytes: MiB,
  httpResponseBytes: 5 * MiB,
  webhookBodyBytes: 256 * KiB,

  /** How long a webhook, a command or a save waits for its automation. */
  waitMs: 15_000,
  queuedJobs: 10_000,
  queuedBytes: 32 * MiB,
  /** An automation with more actions than this waiting for the chat gets no further job. */
  queuedActions: 1_000,
  /** How long a replaced script may go on with the jobs that were queued for it. */
  handoverMs: 5_000,
  /** How long a write waits for a database that another program has locked. */
  lockedDatabaseMs: 10_000,

  runsKept: 100,
  versionsKept: 50,
  sharedItems: 100,
  sharedFileBytes: 2 * MiB,
});
