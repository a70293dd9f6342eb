import type { Block } from "@wellduel/client-core";

/** About the time between two states of a board that is being watched. */
const GLIDE_MS = 100;

const middle = (blocks: readonly Block[], axis: "x" | "y") =>
  blocks.reduce((sum, block) => sum + block[axis], 0) / blocks.length;

/** Smooths a jump in position: gives the offset, in cells, at which to draw while it catches up. */
export class Glide {
  #from = { x: 0, y: 0 };
  #sinceMs = Number.NEGATIVE_INFINITY;

  at(nowMs: number): { x: number; y: number } {
    const left = Math.max(0, Math.min(1, 1 - (nowMs - this.#sinceMs) / GLIDE_MS)) ** 2;
    return { x: this.#from.x * left, y: this.#from.y * left };
  }

  isMoving(nowMs: number): boolean {
    return nowMs - this.#sinceMs < GLIDE_MS;
  }

  /** It has jumped this far. It goes on from where it was being drawn. */
  jump(x: number, y: number, nowMs: number): void {
    if (x === 0 && y === 0) return;
    const drawn = this.at(nowMs);
    this.#from = { x: drawn.x - x, y: drawn.y - y };
    this.#sinceMs = nowMs;
  }

  /** By whole cells: a piece that only turns stays put. */
  follow(before: readonly Block[], after: readonly Block[], nowMs: number): void {
    const moved = (axis: "x" | "y") => Math.trunc(middle(after, axis) - middle(before, axis));
    this.jump(moved("x"), moved("y"), nowMs);
  }

  stop(): void {
    this.#sinceMs = Number.NEGATIVE_INFINITY;
  }
}
