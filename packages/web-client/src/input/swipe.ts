import type { Key } from "@wellduel/client-core";

export interface Point {
  readonly x: number;
  readonly y: number;
  readonly ms: number;
}

const TAP_MS = 300;
/** A finger that is lifted while it moves faster than this, over its last moments, has flicked. */
const FLICK = { stepsPerSecond: 22, lastMs: 100, steps: 1.5 };

/** Reads one finger on the boards: a drag moves or lowers the piece, a tap rotates it, and a flick drops or holds it. */
export class Swipe {
  #anchor: Point;
  #recent: Point[];
  #hasStepped = false;

  /** `stepPx` is how far the finger goes for one cell. */
  constructor(
    private readonly start: Point,
    private readonly stepPx: number,
    private readonly turn: Key,
  ) {
    this.#anchor = start;
    this.#recent = [start];
  }

  /** Only the larger movement counts, so that a flick downwards does not wander sideways. */
  move(to: Point): Key[] {
    const lastOld = this.#recent.findLastIndex(({ ms }) => to.ms - ms > FLICK.lastMs);
    this.#recent = [...this.#recent.slice(Math.max(0, lastOld)), to];
    const [across, down] = [to.x - this.#anchor.x, to.y - this.#anchor.y];
    const isSideways = Math.abs(across) > Math.abs(down);
    const steps = Math.trunc((isSideways ? across : down) / this.stepPx);
    if (steps === 0) return [];
    this.#hasStepped = true;
    this.#anchor = isSideways
      ? { ...to, x: this.#anchor.x + steps * this.stepPx }
      : { ...to, y: this.#anchor.y + steps * this.stepPx };
    if (!isSideways && steps < 0) return [];
    return new Array<Key>(Math.abs(steps)).fill(isSideways ? (steps < 0 ? "left" : "right") : "soft");
  }

  end(at: Point): Key[] {
    const keys = this.move(at);
    if (!this.#hasStepped) return at.ms - this.start.ms < TAP_MS ? [this.turn] : [];
    const [from = at] = this.#recent;
    const steps = (at.y - from.y) / this.stepPx;
    const isFast = Math.abs(steps) * 1000 >= FLICK.stepsPerSecond * (at.ms - from.ms);
    const isFlick = isFast && Math.abs(steps) >= FLICK.steps && Math.abs(at.y - from.y) > Math.abs(at.x - from.x);
    return isFlick ? [...keys, steps > 0 ? "hard" : "hold"] : keys;
  }
}
