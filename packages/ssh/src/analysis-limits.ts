import type { AnalysisFailure, Analyst } from "@wellduel/client-core";
import type { Cancel, Clock } from "@wellduel/protocol";
import { Budget } from "./budget.ts";
import { SSH_LIMITS } from "./limits.ts";

/** About what each takes of a core. Time is not measured, since the pool's threads wait while the machine is busy. */
const PRICES_MS = { hint: 20, review: 1000, placement: 3 };

export interface AnalysisSetup {
  readonly analyst: Analyst;
  readonly clock: Clock;
  /** The budget and the running reviews of the player's address. */
  readonly share: { readonly analysisMs: Budget; reviews: number };
  /** The running reviews of the whole server. */
  readonly server: { reviews: number };
  /** Runs a step of the player's client. */
  deliver(step: () => void): void;
}

/** One ssh player's use of the server's analyst: one review and one hint at a time, within the budgets. */
export class LimitedAnalyst implements Analyst {
  readonly #budgets: readonly Budget[];
  #cancelReview: Cancel = () => {};
  #cancelHint: Cancel = () => {};

  constructor(private readonly setup: AnalysisSetup) {
    this.#budgets = [new Budget(setup.clock, SSH_LIMITS.connectionAnalysisMs), setup.share.analysisMs];
  }

  readonly review: Analyst["review"] = (replay, seat, onProgress, onFailure) => {
    const { analyst, share, server, deliver } = this.setup;
    const most = SSH_LIMITS.reviews;
    this.#cancelReview();
    const refusal = share.reviews >= most.address ? "limit" : server.reviews >= most.server ? "busy" : null;
    if (refusal || !this.#pay(PRICES_MS.review)) {
      this.#cancelReview = this.#refuse(onFailure, refusal ?? "limit");
      return this.#cancelReview;
    }
    let judged = 0;
    let isRunning = true;
    const end = () => {
      if (!isRunning) return;
      isRunning = false;
      for (const counts of [share, server]) counts.reviews--;
      cancel();
    };
    for (const counts of [share, server]) counts.reviews++;
    const cancel = analyst.review(
      replay,
      seat,
      (progress) => {
        this.#spend((progress.judged - judged) * PRICES_MS.placement);
        judged = progress.judged;
        if (progress.isFinished) end();
        deliver(() => onProgress(progress));
      },
      (failure) => {
        end();
        deliver(() => onFailure(failure));
      },
    );
    this.#cancelReview = end;
    return end;
  };

  readonly hint: Analyst["hint"] = (board, reply, onFailure) => {
    const { analyst, deliver } = this.setup;
    this.#cancelHint();
    this.#cancelHint = this.#pay(PRICES_MS.hint)
      ? analyst.hint(
          board,
          (line) => deliver(() => reply(line)),
          (failure) => deliver(() => onFailure(failure)),
        )
      : this.#refuse(onFailure, "limit");
    return this.#cancelHint;
  };

  stop(): void {
    this.#cancelReview();
    this.#cancelHint();
  }

  #refuse(onFailure: (failure: AnalysisFailure) => void, failure: AnalysisFailure): Cancel {
    return this.setup.clock.after(0, () => this.setup.deliver(() => onFailure(failure)));
  }

  #pay(ms: number): boolean {
    const canPay = this.#budgets.every((budget) => budget.msUntil(ms) === 0);
    if (canPay) this.#spend(ms);
    return canPay;
  }

  #spend(ms: number): void {
    for (const budget of this.#budgets) budget.spend(ms);
  }
}
