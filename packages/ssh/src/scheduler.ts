import type { Cancel, Clock } from "@wellduel/protocol";
import { Budget } from "./budget.ts";
import { SSH_LIMITS } from "./limits.ts";

/** After this much of one address's work, the event loop reads everyone else's sockets before it goes on. */
const TURN_MS = 2;
/** Running matches get longer turns, or a class of 100 would lose frames. */
const MATCH_TURN_MS = 10;
/** Drawings stop while this much is left, so that keys are still handled at once. */
const KEPT_FOR_KEYS_MS = 100;
/** Every task is short. One that takes longer met a garbage collection or code that had to be loaded. */
const LONGEST_CHARGE_MS = 15;
/** The player is not notified of a shorter wait. */
const NOTICEABLE_MS = 50;

type Task = () => void;
/** Decides which of its address's budgets a connection draws on. A running match draws on none. */
type Activity = "login" | "menus" | "match";
type CpuLimit = "connectionCpu" | "addressCpu";

export interface EventLoop {
  readonly clock: Clock;
  /** Processor time used so far. Unlike the clock, it stands still while another process has the core. */
  cpuMs(): number;
  /** Runs a task once the sockets have been read. */
  nextTurn(task: Task): void;
}

/** Runs the tasks of one address's connections in rotation, a little in each turn of the event loop. */
export class Scheduler {
  readonly budgets: Readonly<Partial<Record<Activity, Budget>>>;
  /** Connections in a running match go before the others. */
  readonly #inMatch = new Set<TaskQueue>();
  readonly #others = new Set<TaskQueue>();
  #spentInTurnMs = 0;
  #isRunning = false;
  #awaitsTurn = false;

  constructor(readonly loop: EventLoop) {
    this.budgets = {
      login: new Budget(loop.clock, SSH_LIMITS.addressLoginCpuMs),
      menus: new Budget(loop.clock, SSH_LIMITS.addressCpuMs),
    };
  }

  wake(queue: TaskQueue): void {
    this.#enqueue(queue);
    this.#run();
  }

  noteSpent(ms: number): void {
    this.#spentInTurnMs += ms;
    if (this.#awaitsTurn) return;
    this.#awaitsTurn = true;
    this.loop.nextTurn(() => {
      this.#awaitsTurn = false;
      this.#spentInTurnMs = 0;
      this.#run();
    });
  }

  #enqueue(queue: TaskQueue): void {
    (queue.activity() === "match" ? this.#inMatch : this.#others).add(queue);
  }

  #run(): void {
    if (this.#isRunning) return;
    this.#isRunning = true;
    while (this.#spentInTurnMs < (this.#inMatch.size > 0 ? MATCH_TURN_MS : TURN_MS)) {
      const waiting = this.#inMatch.size > 0 ? this.#inMatch : this.#others;
      const [queue] = waiting;
      if (!queue) break;
      waiting.delete(queue);
      if (queue.runNext()) this.#enqueue(queue);
    }
    this.#isRunning = false;
  }
}

/** One connection's work on the server's thread. A task runs at once, unless a budget or its address's turn is spent. */
export class TaskQueue {
  activity = (): Activity => "login";
  onSlowed: (limit: CpuLimit) => void = () => {};
  readonly #budget: Budget;
  readonly #tasks: Task[] = [];
  #drawing: Task | undefined;
  #cancelWait: Cancel | undefined;
  #isClosed = false;

  constructor(
    private readonly scheduler: Scheduler,
    private readonly onFault: (error: unknown) => void,
  ) {
    this.#budget = new Budget(scheduler.loop.clock, SSH_LIMITS.connectionCpuMs);
  }

  /** Tasks run in the order given. The caller bounds how many may wait. */
  add(task: Task): void {
    if (this.#isClosed) return;
    this.#tasks.push(task);
    this.scheduler.wake(this);
  }

  /** It runs when no task is waiting, and replaces a drawing that has not run yet. */
  draw(drawing: Task): void {
    if (this.#isClosed) return;
    this.#drawing = drawing;
    this.scheduler.wake(this);
  }

  /**
   * For work that cannot wait, such as a message from the game. It is paid for by the tasks that follow.
   * Such work is short and frequent, so it is timed without the system call of `cpuMs`, and counts as 1 ms at most.
   */
  measure(task: Task, cpuMs = () => 0): void {
    const { clock } = this.scheduler.loop;
    const [startMs, startCpuMs] = [clock.now(), cpuMs()];
    try {
      task();
    } catch (error) {
      this.onFault(error);
    }
    const passedMs = clock.now() - startMs;
    // Some systems count processor time in coarse ticks, so the clock alone is trusted for a short task.
    const usedMs = passedMs <= 1 ? passedMs : Math.max(1, Math.min(passedMs, cpuMs() - startCpuMs));
    this.charge(Math.min(usedMs, LONGEST_CHARGE_MS));
  }

  /** For work that is done elsewhere on this connection's behalf. */
  charge(ms: number): void {
    this.#budget.spend(ms);
    this.scheduler.budgets[this.activity()]?.spend(ms);
    this.scheduler.noteSpent(ms);
  }

  close(): void {
    this.#isClosed = true;
    this.#tasks.length = 0;
    this.#drawing = undefined;
    this.#cancelWait?.();
  }

  /** For the scheduler. Returns whether there is more to run now. */
  runNext(): boolean {
    const task = this.#tasks[0] ?? this.#drawing;
    const isDrawing = this.#tasks.length === 0;
    if (!task || this.#waitsFor(isDrawing ? KEPT_FOR_KEYS_MS : 0)) return false;
    if (isDrawing) this.#drawing = undefined;
    else this.#tasks.shift();
    this.measure(task, this.scheduler.loop.cpuMs);
    return this.#tasks.length > 0 || this.#drawing !== undefined;
  }

  #waitsFor(neededMs: number): boolean {
    const ownMs = this.#budget.msUntil(neededMs);
    const waitMs = Math.max(ownMs, this.scheduler.budgets[this.activity()]?.msUntil(0) ?? 0);
    this.#cancelWait?.();
    this.#cancelWait = undefined;
    if (waitMs === 0) return false;
    this.#cancelWait = this.scheduler.loop.clock.after(Math.ceil(waitMs), () => this.scheduler.wake(this));
    if (waitMs >= NOTICEABLE_MS) this.onSlowed(waitMs === ownMs ? "connectionCpu" : "addressCpu");
    return true;
  }
}
