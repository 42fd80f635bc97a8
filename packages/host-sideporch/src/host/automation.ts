import type { ChatActions } from "../chat/actions.js";
import { messageOf } from "../errors.js";
import { limits } from "../limits.js";
import type { RunEntry } from "../store/run-log.js";
import { triggerName, type Program, type Registrations, type Report } from "../thread/protocol.js";
import { Thread } from "../thread/thread.js";
import { within } from "../within.js";
import { ActionQueue } from "./action-queue.js";
import { JobQueue, type QueuedJob } from "./job-queue.js";
import { Recorder } from "./recorder.js";
import { Dependencies, liveServices, type Resources } from "./services.js";
import { Timers } from "./timers.js";

/** The host, as its automations see it. */
export interface Surroundings extends Resources {
  readonly engineUrl: string;
  readonly actions: ChatActions;
  record(automation: Automation, entry: RunEntry): void;
  /** The automation has begun or finished loading, or has stopped. */
  routesChanged(automation: Automation): void;
}

/** A save that has not taken effect yet. */
interface Handover {
  /** `undefined` switches the automation off. */
  program: Program | undefined;
  /** Queued jobs that were accepted for the script that is still loaded. */
  jobsAhead: number;
  /** False for the first load when the host starts. */
  isSave: boolean;
  readonly deadline: number;
  readonly waiting: (() => void)[];
}

const FIRST_RETRY_MS = 50;
const LONGEST_RETRY_MS = 5_000;

/**
 * One automation, on the host's side: its queue, its timers and the thread that works them off.
 * A save takes its turn in that queue, so two versions of a script never run at once.
 */
export class Automation {
  name = "";
  /** Unset while it is off or has failed to load. They are kept while it loads again. */
  registrations: Registrations | undefined;
  readonly dependencies = new Dependencies();
  readonly recorder = new Recorder((entry) => this.host.record(this, entry));
  readonly timers = new Timers(
    () => this.host.config.timeZone,
    () => this.#wake(),
  );

  readonly #queue = new JobQueue();
  readonly #actions = new ActionQueue(
    (action) =>
      this.host.actions.perform(action, { kind: "automation", id: this.id, name: this.name }),
    (error) => this.recorder.failure("action", error),
  );
  /** Unset while it is off or has failed to load. */
  #program: Program | undefined;
  #needsLoad = false;
  #handover: Handover | undefined;
  #thread: Thread | undefined;
  #batch: readonly QueuedJob[] = [];
  #working: Promise<void> | undefined;
  #timerRanLast = false;
  #deathsInARow = 0;
  /** Cuts short a wait of the work loop. */
  #interrupt: (() => void) | undefined;

  constructor(
    readonly id: number,
    private readonly host: Surroundings,
  ) {}

  /** While this is true its handlers are not known, so it takes every event. */
  get isLoading(): boolean {
    return this.#needsLoad || this.#handover?.program !== undefined;
  }

  /** Whether it takes new jobs. */
  get isOpen(): boolean {
    return (this.#handover ? this.#handover.program : this.#program) !== undefined;
  }

  get queuedJobs(): number {
    return this.#queue.length;
  }

  /** Resolves when its work in hand is done. Unset while it has none. */
  get busy(): Promise<void> | undefined {
    return this.#working ?? this.#actions.drained;
  }

  /** Gives false, and records why, if the queue is full. */
  offer(queued: QueuedJob): boolean {
    const accepted = this.#queue.offer(queued);
    if (accepted) this.#wake();
    else this.recorder.refusal(triggerName(queued.job), "the automation's queue is full");
    return accepted;
  }

  /** Loads a program, or switches off, once the jobs that were accepted before have run. */
  handOver(program: Program | undefined, isSave: boolean): Promise<void> {
    const deadline = performance.now() + limits.handoverMs;
    const handover = (this.#handover ??= {
      program,
      isSave,
      deadline,
      jobsAhead: this.#queue.length,
      waiting: [],
    });
    // With no script to come, every accepted job is for the one that is loaded.
    if (!program) handover.jobsAhead = this.#queue.length;
    Object.assign(handover, { program, isSave });
    this.host.routesChanged(this);
    return new Promise((resolve) => {
      handover.waiting.push(resolve);
      this.#interrupt?.();
      this.#wake();
    });
  }

  /** Ends it at once. Whatever it had accepted and not run is recorded. */
  async stop(): Promise<void> {
    this.#handover?.waiting.forEach((resolve) => resolve());
    this.#handover = this.#program = undefined;
    this.#needsLoad = false;
    this.#interrupt?.();
    await this.#thread?.terminate();
    this.#wake();
    await this.#working;
    this.#setRegistrations(undefined);
    const dropped = this.#actions.clear();
    if (dropped > 0) this.recorder.failure("action", `refused ${dropped}: the automation stopped`);
    this.recorder.flush();
  }

  #wake(): void {
    // Not at once, so that a burst of events goes to the thread as one batch.
    this.#working ??= Promise.resolve().then(() => this.#work());
  }

  async #work(): Promise<void> {
    for (let step; (step = this.#nextStep());) await step;
    this.#working = undefined;
  }

  #nextStep(): Promise<void> | undefined {
    const handover = this.#handover;
    if (handover) {
      const isDue = handover.jobsAhead <= 0 || performance.now() > handover.deadline;
      if (isDue || !this.#program) return this.#completeHandover(handover);
    }
    if (!this.#program) {
      this.#dropQueue();
      return this.#thread && this.#endThread(this.#thread);
    }
    if (this.#needsLoad || this.#thread?.death) return this.#recover();
    if (this.#actions.length > limits.queuedActions) return this.#pause(this.#actions.drained!);
    // Timers and events take turns, so that neither can starve the other.
    this.#timerRanLast = this.timers.anyDue && (!this.#timerRanLast || this.#queue.length === 0);
    if (this.#timerRanLast) return this.#runTimer();
    return this.#queue.length > 0 ? this.#runQueued() : undefined;
  }

  async #completeHandover({ program, isSave, waiting }: Handover): Promise<void> {
    // The old script may have failed since the save, and a library's save has cleared nothing yet.
    if (isSave) this.host.store.runLog.clearError(this.id);
    this.#handover = undefined;
    this.#program = program;
    this.#deathsInARow = 0;
    this.#needsLoad = program !== undefined;
    this.dependencies.clear();
    if (program) await this.#load(program);
    else this.#setRegistrations(undefined);
    waiting.forEach((resolve) => resolve());
  }

  async #recover(): Promise<void> {
    this.#needsLoad = true;
    if (this.#deathsInARow++ > 0) {
      const delayMs = Math.min(FIRST_RETRY_MS * 2 ** this.#deathsInARow, LONGEST_RETRY_MS);
      await this.#pause(undefined, delayMs);
    }
    if (this.#program) await this.#load(this.#program);
  }

  async #load(program: Program): Promise<void> {
    try {
      if (!this.#thread || this.#thread.death) this.#thread = this.#startThread();
    } catch (error) {
      return this.recorder.failure("load", `no thread could be started: ${messageOf(error)}`);
    }
    const thread = this.#thread;
    await thread.run([{ kind: "load", program }], this.host.secrets);
    if (this.#needsLoad && thread.death) this.recorder.failure("load", thread.death);
  }

  async #runTimer(): Promise<void> {
    await this.#run([{ job: { kind: "timer", index: this.timers.takeDue() } }]);
  }

  async #runQueued(): Promise<void> {
    const started = await this.#run(this.#queue.batch(this.#handover?.jobsAhead ?? Infinity));
    this.#queue.take(started);
    if (this.#handover) this.#handover.jobsAhead -= started;
  }

  /** Gives the number of jobs that were started. Only the others can safely be sent again. */
  async #run(batch: readonly QueuedJob[]): Promise<number> {
    const thread = this.#thread!;
    const jobs = (this.#batch = batch).map(({ job }) => job);
    const { started, finished } = await thread.run(jobs, this.host.secrets);
    this.#batch = [];
    if (finished > 0) this.#deathsInARow = 0;
    if (started > finished) {
      const { job, onReply } = batch[finished]!;
      this.recorder.failure(triggerName(job), thread.death!);
      onReply?.({ error: thread.death });
    }
    return started;
  }

  #startThread(): Thread {
    return new Thread({
      engineUrl: this.host.engineUrl,
      isTest: false,
      services: liveServices(this.id, this.host, this.dependencies, () => this.#needsLoad),
      onReport: (report) => this.#receive(report),
      onDeath: () => this.#wake(),
    });
  }

  async #endThread(thread: Thread): Promise<void> {
    this.#thread = undefined;
    await thread.terminate();
  }

  #receive(report: Report): void {
    switch (report.type) {
      case "action":
        return this.#actions.add(report.action);
      case "run":
        return this.recorder.run(report.run);
      case "reply":
        return this.#batch[report.job]?.onReply?.(report.reply);
      case "loaded":
        this.#needsLoad = false;
        if (!report.registrations) this.#program = undefined;
        return this.#setRegistrations(report.registrations);
    }
  }

  #setRegistrations(registrations: Registrations | undefined): void {
    this.registrations = registrations;
    this.timers.replace(registrations?.schedules ?? []);
    this.host.routesChanged(this);
  }

  #dropQueue(): void {
    for (const { job, onReply } of this.#queue.take(this.#queue.length)) {
      this.recorder.refusal(triggerName(job), "the automation is switched off or failed to load");
      onReply?.(undefined);
    }
  }

  /** Waits for `until`, but no longer than `ms` or the next save. */
  async #pause(until: Promise<void> | undefined, ms: number = limits.handoverMs): Promise<void> {
    const wait = new Promise<void>((resolve) => {
      this.#interrupt = resolve;
      void until?.then(resolve);
    });
    await within(ms, wait, undefined);
  }
}
