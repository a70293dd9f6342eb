import { type Cancel, Refusal } from "@wellduel/protocol";
import { isSameSecret } from "../secrets.ts";
import type { Services } from "../services.ts";
import { TokenBucket } from "./token-bucket.ts";

const CONNECTION_GUESSES_PER_SECOND = 0.2;
const SUSPECT_WAIT_MS = 3000;

/**
 * Slows the guessing of room codes and tokens. A connection that misses too often is refused. An address that does
 * is only made to wait for each answer, right or wrong, so one pupil cannot lock out a classroom.
 */
export class GuessLimit {
  readonly #own: TokenBucket;
  #cancel: Cancel | null = null;

  constructor(
    private readonly services: Services,
    private readonly shared: TokenBucket,
  ) {
    this.#own = new TokenBucket(services.clock, services.limits.guessesPerConnection, CONNECTION_GUESSES_PER_SECOND);
  }

  async attempt<Found>(look: () => Promise<Found | undefined>): Promise<Found | undefined> {
    const { clock, limits } = this.services;
    if (this.#own.isEmpty) throw new Refusal("too_many_guesses", { max: limits.guessesPerConnection });
    if (this.shared.isEmpty) {
      await new Promise<void>((resolve) => {
        this.#cancel = clock.after(SUSPECT_WAIT_MS, resolve);
      });
    }
    const found = await look();
    if (found === undefined) {
      this.#own.take();
      this.shared.take();
    }
    return found;
  }

  async tryPassword(given: string): Promise<boolean> {
    const { password = "" } = this.services.house;
    // A client that has not been told the password yet is not guessing.
    return given !== "" && (await this.attempt(async () => isSameSecret(given, password) || undefined)) === true;
  }

  /** An attempt that is waiting is never answered. */
  stop(): void {
    this.#cancel?.();
  }
}
