import { type Deal, fitsAt, type Terrain } from "../piece/movement.ts";
import { placementOf } from "../piece/placement.ts";
import type { Rules } from "../rules/rules.ts";
import { type Cell, hasManySeats, itemAt, KINDS, type Kind } from "../units.ts";
import {
  type Board,
  type BoardEnd,
  FIRST_MOTION,
  FIRST_STANDING,
  type Lock,
  type Motion,
  NOTHING,
  type Standing,
} from "./board.ts";
import { levelOf } from "./gravity.ts";
import { stackOf } from "./stack.ts";
import { EMPTY_TALLY } from "./tally.ts";

/** What anyone may see of a board. It has its standing only in a match of many seats. */
export interface BoardView extends Partial<Standing> {
  readonly seat: number;
  readonly rows: readonly string[];
  readonly piece: { readonly kind: Kind; readonly cells: readonly Cell[] } | null;
  readonly next: string;
  readonly nextFacings: readonly number[];
  readonly hold: Kind | null;
  readonly holdUsed: boolean;
  readonly incoming: readonly string[];
  readonly pieces: number;
  readonly lines: number;
  readonly score: number;
  readonly level: number;
  readonly attack: number;
  /** A server of the first release sends none of these three. */
  readonly keys?: number | undefined;
  readonly garbageCleared?: number | undefined;
  readonly chain?: number | undefined;
  /** Keys beyond the fewest, for all its pieces. Only to a client with the `practice` feature. */
  readonly faults?: number | undefined;
  readonly lastLock: Lock | null;
  readonly end: BoardEnd | null;
}

/** What a player needs, besides the view, to predict their own board. It reveals no future piece or garbage hole. */
export interface PredictionState {
  readonly frame: number;
  readonly dueFrames: readonly number[];
  readonly motion: Readonly<Motion>;
}

type Preview = Pick<BoardView, "next" | "nextFacings">;

function showPreview({ upcoming, rules }: Board): Preview {
  const preview = upcoming.slice(0, rules.preview);
  return { next: preview.map(({ kind }) => kind).join(""), nextFacings: preview.map(({ facing }) => facing) };
}

export function viewOf(board: Board): BoardView {
  return viewWith(board, showPreview(board));
}

/** Caches a board's view until the board changes, and its preview until the next piece. That saves about 3% of CPU. */
export class BoardViews {
  #view: BoardView;
  #revision: number;
  #upcoming: Board["upcoming"];

  constructor(private readonly board: Board) {
    this.#view = viewOf(board);
    this.#revision = board.revision;
    this.#upcoming = board.upcoming;
  }

  get current(): BoardView {
    const { board } = this;
    if (board.revision === this.#revision) return this.#view;
    this.#view = viewWith(board, board.upcoming === this.#upcoming ? this.#view : showPreview(board));
    this.#revision = board.revision;
    this.#upcoming = board.upcoming;
    return this.#view;
  }
}

function viewWith(board: Board, { next, nextFacings }: Preview): BoardView {
  const { piece } = board.motion;
  const view = {
    seat: board.seat,
    rows: board.stack.rows,
    piece: piece && placementOf(board.rules.shapes, piece),
    next,
    nextFacings,
    hold: board.hold,
    holdUsed: board.holdUsed,
    incoming: board.incoming.length === 0 ? NOTHING : board.incoming.map(({ row }) => row),
    pieces: board.pieces,
    lines: board.lines,
    score: board.score,
    level: levelOf(board),
    attack: board.attack,
    keys: board.keys,
    garbageCleared: board.garbageCleared,
    chain: board.chain,
    faults: board.faults,
    lastLock: board.lastLock,
    end: board.end,
  };
  return hasManySeats(board.rules.seats) ? Object.assign(view, board.standing) : view;
}

export function predictionStateOf(board: Board): PredictionState {
  const dueFrames = board.incoming.length === 0 ? NOTHING : board.incoming.map(({ dueFrame }) => dueFrame);
  return { frame: board.frame, dueFrames, motion: { ...board.motion } };
}

export function previewOf({ next, nextFacings }: Preview): Deal[] {
  return [...next].flatMap((letter, index) =>
    KINDS.filter((kind) => kind === letter).map((kind) => ({ kind, facing: nextFacings[index] ?? 0 })),
  );
}

/** Rebuilds a board that behaves like the original until it runs out of previewed pieces. */
export function restoreBoard(rules: Rules, view: BoardView, prediction: PredictionState): Board {
  return {
    rules,
    seat: view.seat,
    motion: { ...FIRST_MOTION, ...prediction.motion },
    frame: prediction.frame,
    revision: 0,
    stack: stackOf(view.rows),
    upcoming: previewOf(view),
    hold: view.hold,
    holdUsed: view.holdUsed,
    incoming: view.incoming.map((row, index) => ({ row, dueFrame: itemAt(prediction.dueFrames, index) })),
    outgoing: 0,
    outgoingStarts: NOTHING,
    pieces: view.pieces,
    lines: view.lines,
    score: view.score,
    attack: view.attack,
    keys: view.keys ?? 0,
    garbageCleared: view.garbageCleared ?? 0,
    chain: view.chain ?? Number(prediction.motion.backToBack),
    tally: EMPTY_TALLY,
    finesse: null,
    dealt: null,
    steered: null,
    faults: view.faults,
    lastFault: null,
    lastLock: view.lastLock,
    end: view.end,
    standing: hasManySeats(rules.seats) ? standingIn(view) : FIRST_STANDING,
    lastRise: null,
  };
}

function standingIn(view: BoardView): Standing {
  const { target = null, strategy = "even", isTargetChosen = false } = view;
  const { place = null, knockouts = 0, knockedOutBy = null } = view;
  return { target, strategy, isTargetChosen, place, knockouts, knockedOutBy };
}

/** Where the cells would land. */
export function ghostOf(terrain: Terrain, cells: readonly Cell[]): Cell[] {
  let drop = 0;
  while (fitsAt(terrain, cells, 0, -drop - 1)) drop++;
  return cells.map(([x, y]) => [x, y - drop]);
}
