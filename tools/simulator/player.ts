import type { Client } from "@wellduel/client-core";
import { type BoardView, type Cell, type Draw, ghostOf, type Key, maskOf, type Rules } from "@wellduel/engine";
import { greedyPlan, tapsOf } from "./greedy.ts";

interface Stroke {
  readonly key: Key;
  readonly heldFrames: number;
  readonly thenFrames: number;
  /** It is released only after the next piece has appeared. */
  readonly staysDown?: boolean;
}

/** Long enough for the default auto-repeat to reach either wall. */
const TO_WALL_FRAMES = 20;

/**
 * Plays one seat from what its client shows, at about 2.5 pieces a second, with taps, held keys, holds, soft drops and
 * locks by timer. It notes where it was first shown each piece landing, and knows nothing of how the client works.
 */
export class SimulatedPlayer {
  /** By the piece's number in the match, from 0. */
  shownLandings = new Map<number, readonly Cell[]>();
  frames = 0;
  waitedFrames = 0;
  #strokes: Stroke[] = [];
  #down: Stroke | null = null;
  /** Keys that are down until the next piece. */
  #early: Key[] = [];
  #idleFrames = 0;
  #thinkFrames = 0;
  #pieces = 0;

  constructor(
    private readonly client: Client,
    private readonly draw: Draw,
    /** It also holds keys through a countdown, and from one piece to the next, as finer handling invites. */
    private readonly pressesEarly = false,
  ) {}

  /** After an undo, `pieces` is how many its board has locked. */
  newMatch(pieces = 0): void {
    this.shownLandings = new Map();
    this.#strokes = [];
    this.#pieces = pieces;
    for (const key of this.#early.splice(0)) this.client.game.key(this.client.room?.you[0] ?? 0, key, false);
  }

  /** One frame of the display. */
  readonly act = (): void => {
    const { game, room } = this.client;
    const seat = room?.you[0];
    if (room?.phase === "countdown" && seat !== undefined && this.pressesEarly && this.#early.length === 0) {
      this.#early = [this.draw(2) === 0 ? "left" : "right", "cw", "hold"];
      for (const key of this.#early) game.key(seat, key, true);
    }
    if (room?.phase !== "playing" || seat === undefined || !game.rules) return;
    game.tick();
    if (this.client.isPlaying) this.frames++;
    if (game.prediction?.waiting) this.waitedFrames++;
    const view = this.#look(seat);
    if (!view || --this.#idleFrames > 0) return;

    if (this.#down) {
      if (this.#down.staysDown) this.#early.push(this.#down.key);
      else game.key(seat, this.#down.key, false);
      this.#idleFrames = this.#down.thenFrames;
      this.#down = null;
      return;
    }
    if (this.#thinkFrames-- > 0) return;
    if (this.#strokes.length === 0) {
      for (const key of this.#early.splice(0)) game.key(seat, key, false);
      this.#strokes = this.#plan(game.rules, view);
    }
    this.#down = this.#strokes.shift() ?? null;
    if (!this.#down) return;
    this.#idleFrames = this.#down.heldFrames;
    game.key(seat, this.#down.key, true);
    // What a hard drop promises is the ghost that was on the screen before the key.
    this.#look(
      seat,
      this.#down.key === "hard" && view.piece ? ghostOf(view.rows.map(maskOf), view.piece.cells) : undefined,
    );
  };

  #look(seat: number, promised?: readonly Cell[]): BoardView | undefined {
    const view = this.client.game.boards[seat];
    if (!view || view.pieces === this.#pieces) return view;
    const landed = view.pieces - 1;
    if (view.lastLock && !this.shownLandings.has(landed))
      this.shownLandings.set(landed, promised ?? view.lastLock.cells);
    this.#pieces = view.pieces;
    this.#strokes = [];
    this.#thinkFrames = 4 + this.draw(9);
    return view;
  }

  #plan(rules: Rules, view: BoardView): Stroke[] {
    const { draw } = this;
    const stroke = (key: Key, heldFrames = 1 + draw(2), thenFrames = 1 + draw(2)) => ({ key, heldFrames, thenFrames });
    if (!view.piece) return [];
    if (rules.keys.includes("hold") && !view.holdUsed && draw(10) === 0) return [stroke("hold")];
    const plan = greedyPlan(rules, view);
    const held = plan.toWall && plan.shift !== 0 && draw(2) === 0;
    const moves = tapsOf(held ? { ...plan, shift: 0 } : plan).map((key) => stroke(key));
    if (held) moves.push(stroke(plan.shift < 0 ? "left" : "right", TO_WALL_FRAMES));
    if (this.pressesEarly && draw(8) === 0) {
      const toWall = plan.toWall && plan.shift < 0;
      const early = view.holdUsed ? [stroke("hold")] : toWall ? [stroke("left", 12)] : [stroke("cw"), stroke("ccw")];
      moves.push(...early.map((each) => ({ ...each, staysDown: each.key !== "cw" })));
    }
    const style = draw(20);
    if (style === 0) return [...moves, stroke("floor", 1, 40)];
    const sink = style === 1 ? [stroke("soft", 12)] : [];
    return [...moves, ...sink, ...(rules.keys.includes("hard") ? [stroke("hard")] : [stroke("floor"), stroke("soft")])];
  }
}
