import { HEARTBEAT_FRAMES, MOST_STATES_AT_ONCE, WATCHED_GAP_FRAMES } from "@wellduel/protocol";

/** How long moves may wait, so that several share a message. Reading and writing sockets is a server's main cost. */
export interface Pace {
  /** 0 is the fastest. */
  readonly step: number;
  /** The fewest frames between two of a client's batches, if the second is only for a move. */
  readonly moveFrames: number;
  /** The fewest frames between two states that show a player their opponent's moves. */
  readonly opponentFrames: number;
  readonly spectatorFrames: number;
  /** The most states that a large crowd is sent in one write. */
  readonly statesInAWrite: number;
}

const AT_ONCE = { moveFrames: 0, opponentFrames: 0 };
const SLOWEST_WATCHING = { spectatorFrames: WATCHED_GAP_FRAMES, statesInAWrite: MOST_STATES_AT_ONCE };

export const FASTEST_PACE: Pace = { step: 0, ...AT_ONCE, spectatorFrames: 0, statesInAWrite: 1 };
/** Its states are a frame further apart than a client's batches, so that each is the answer to one and needs no tick. */
export const SLOWEST_PACE: Pace = {
  step: 7,
  moveFrames: HEARTBEAT_FRAMES,
  opponentFrames: HEARTBEAT_FRAMES + 1,
  ...SLOWEST_WATCHING,
};

/** By step. Spectators slow down first. No step costs more than about twice the next. */
export const PACES: readonly Pace[] = [
  FASTEST_PACE,
  { step: 1, ...AT_ONCE, spectatorFrames: 3, statesInAWrite: 1 },
  { step: 2, ...AT_ONCE, spectatorFrames: WATCHED_GAP_FRAMES, statesInAWrite: 1 },
  { step: 3, ...AT_ONCE, spectatorFrames: WATCHED_GAP_FRAMES, statesInAWrite: 2 },
  { step: 4, ...AT_ONCE, ...SLOWEST_WATCHING },
  { step: 5, moveFrames: 2, opponentFrames: 2, ...SLOWEST_WATCHING },
  { step: 6, moveFrames: 4, opponentFrames: 4, ...SLOWEST_WATCHING },
  SLOWEST_PACE,
];

export type PaceMode = "auto" | "fastest" | "slowest";

/** Shares of the event loop's time. `calm` is half of `busy`, so that one step faster does not make a calm server busy. */
const UTILISATION = { calm: 0.3, busy: 0.6, full: 0.85 };
const STEPS_WHEN_FULL = 3;
/** Calm samples in a row before one step faster. The wait doubles each time that such a step is soon taken back. */
const CALM_SAMPLES = { first: 5, most: 320 };
/** A faster step that has lasted this many samples was right. */
const TRIAL_SAMPLES = 30;

/** Chooses the pace from samples of how busy the event loop is. It slows down at once, and speeds up with care. */
export class Pacer {
  #pace: Pace;
  #calmSamples = 0;
  #neededSamples = CALM_SAMPLES.first;
  #trialSamplesLeft = 0;

  constructor(private readonly mode: PaceMode = "auto") {
    this.#pace = mode === "slowest" ? SLOWEST_PACE : FASTEST_PACE;
  }

  get pace(): Pace {
    return this.#pace;
  }

  get canSlowDown(): boolean {
    return this.mode === "auto" && this.#pace !== SLOWEST_PACE;
  }

  /** Takes one sample, from 0 to 1. */
  note(utilisation: number): void {
    if (this.mode !== "auto") return;
    this.#calmSamples = utilisation < UTILISATION.calm ? this.#calmSamples + 1 : 0;
    if (utilisation > UTILISATION.busy) this.#slowDown(utilisation > UTILISATION.full ? STEPS_WHEN_FULL : 1);
    else if (this.#calmSamples >= this.#neededSamples && this.#pace !== FASTEST_PACE) this.#speedUp();
    else if (this.#trialSamplesLeft > 0 && --this.#trialSamplesLeft === 0) this.#neededSamples = CALM_SAMPLES.first;
  }

  #slowDown(steps: number): void {
    if (this.#trialSamplesLeft > 0) this.#neededSamples = Math.min(2 * this.#neededSamples, CALM_SAMPLES.most);
    this.#trialSamplesLeft = 0;
    this.#pace = PACES[this.#pace.step + steps] ?? SLOWEST_PACE;
  }

  #speedUp(): void {
    this.#calmSamples = 0;
    this.#trialSamplesLeft = TRIAL_SAMPLES;
    this.#pace = PACES[this.#pace.step - 1] ?? FASTEST_PACE;
  }
}
