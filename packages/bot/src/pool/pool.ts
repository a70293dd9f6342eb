import type { Move, Position, Thinker } from "../position.ts";

/** The most that one move may take, and what all the moves that wait for one thread may take together. */
const MOVE_BUDGET_MS = 80;
const QUEUE_BUDGET_MS = 160;

export interface Job {
  readonly position: Position;
  readonly level: number;
  readonly budgetMs: number;
}

/** What the pool needs of a worker thread that runs worker.ts. */
interface Thread {
  postMessage(job: Job): void;
  on(event: "message", listener: (moves: Move[]) => void): unknown;
  on(event: "error", listener: (error: Error) => void): unknown;
  unref(): void;
}

interface Question extends Omit<Job, "budgetMs"> {
  reply(moves: readonly Move[]): void;
}

interface Hand {
  readonly thread: Thread;
  question: Question | null;
}

/** A few threads that think for many bots. Each bot has one place in the queue, so their number bounds it. */
export class ThinkerPool {
  readonly #hands = new Set<Hand>();
  readonly #waiting = new Map<Thinker, Question>();

  constructor(
    private readonly size: number,
    /** Threads are started when they are first needed. */
    private readonly spawn: () => Thread,
    private readonly reportFault: (error: unknown) => void,
  ) {}

  thinker(level: number): Thinker {
    const thinker: Thinker = {
      think: (position, reply) => {
        this.#waiting.set(thinker, { position, level, reply });
        this.#handOut();
      },
    };
    return thinker;
  }

  #handOut(): void {
    for (const [thinker, question] of this.#waiting) {
      const hand = [...this.#hands].find((each) => !each.question) ?? this.#hire();
      if (!hand) return;
      const budgetMs = Math.min(MOVE_BUDGET_MS, (QUEUE_BUDGET_MS * this.size) / this.#waiting.size);
      this.#waiting.delete(thinker);
      hand.question = question;
      hand.thread.postMessage({ position: question.position, level: question.level, budgetMs });
    }
  }

  #hire(): Hand | null {
    if (this.#hands.size >= this.size) return null;
    const hand: Hand = { thread: this.spawn(), question: null };
    const answer = (moves: readonly Move[]) => {
      const { question } = hand;
      hand.question = null;
      question?.reply(moves);
      this.#handOut();
    };
    hand.thread.on("message", answer);
    hand.thread.on("error", (error) => {
      this.#hands.delete(hand);
      this.reportFault(error);
      answer([]);
    });
    hand.thread.unref();
    this.#hands.add(hand);
    return hand;
  }
}
