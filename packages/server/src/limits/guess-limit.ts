import { type Cancel, Refusal } from "@wellduel/protocol";
import type { Runtime } from "../support/runtime.ts";
import { isSameSecret } from "../support/secrets.ts";
import { TokenBucket } from "../support/token-bucket.ts";
import type { GuessQueue } from "./guess-queue.ts";

const CONNECTION_GUESSES_PER_SECOND = 0.2;

/** Slows one connection's guessing of passwords, codes and tokens. If it misses too often, it is refused. */
export class GuessLimit {
  readonly #own: TokenBucket;
  #cancelWait: Cancel | null = null;

  /** `hasMissed` is for a guesser with no history, such as an API request, which must not go ahead of others. */
  constructor(
    private readonly runtime: Runtime<"clock" | "limits">,
    private readonly queue: GuessQueue,
    private hasMissed = false,
  ) {
    this.#own = new TokenBucket(runtime.clock, runtime.limits.guessesPerConnection, CONNECTION_GUESSES_PER_SECOND);
  }

  get isWaiting(): boolean {
    return this.#cancelWait !== null;
  }

  /** For what is short enough to be guessed. It also counts against the connection's address. */
  async attempt<Found>(look: () => Promise<Found | undefined>): Promise<Found | undefined> {
    this.#checkOwn();
    if (!this.queue.takeTurn()) {
      await new Promise<void>((start) => {
        this.#cancelWait = this.queue.awaitTurn({ isFirstTry: !this.hasMissed, start });
      });
      this.#cancelWait = null;
    }
    let isWrong = false;
    try {
      const found = await this.attemptToken(look);
      isWrong = found === undefined;
      return found;
    } finally {
      this.queue.endTurn(isWrong);
    }
  }

  /** A seat's token is too long to guess, so nobody's way back to a match waits behind a neighbour's guesses. */
  async attemptToken<Found>(look: () => Promise<Found | undefined>): Promise<Found | undefined> {
    this.#checkOwn();
    const found = await look();
    if (found === undefined) {
      this.#own.take();
      this.hasMissed = true;
    }
    return found;
  }

  async tryPassword(given: string, password: string): Promise<boolean> {
    // A client that has not been told the password yet is not guessing.
    return given !== "" && (await this.attempt(async () => isSameSecret(given, password) || undefined)) === true;
  }

  /** An attempt that is waiting is never answered. */
  stop(): void {
    this.#cancelWait?.();
  }

  #checkOwn(): void {
    if (this.#own.isEmpty) throw new Refusal("too_many_guesses", { max: this.runtime.limits.guessesPerConnection });
  }
}
