import { setTimeout as sleep } from "node:timers/promises";
import type { Move, SearchPosition } from "@wellduel/analysis";
import { fits, piecesWithCells, place, stackOf } from "@wellduel/engine";
import type { Thinker } from "../thinker.ts";
import { Bag } from "./bag.ts";
import { cellsOfMove, queueOf, startMessage, type TbpMove } from "./messages.ts";
import type { Program } from "./program.ts";

const START_MS = 10_000;
const ANSWER_MS = 5000;
/** A bot thinks all the time and answers at once, so it is given this long before it is asked. */
const PONDER_MS = 120;
const MOST_SUGGESTIONS = 100;
const MOST_REPEATS = 20;

interface Request {
  readonly position: SearchPosition;
  readonly reply: (moves: readonly Move[]) => void;
  /** The protocol's description of what is still to be dealt. */
  readonly randomizer: object;
}

/** The move in our terms, or nothing if it is for a piece that cannot be played or a place that is taken. */
function movesFrom({ rules, rows, piece: current, hold, next, holdUsed }: SearchPosition, suggested: TbpMove): Move[] {
  const kind = suggested.location.type;
  const swaps = kind !== current.kind;
  if (swaps && (holdUsed || kind !== (hold ?? next[0]?.kind))) return [];
  const [piece] = piecesWithCells(rules.shapes, kind, cellsOfMove(suggested));
  return piece && fits(rules.shapes, stackOf(rows).terrain, piece) ? [{ hold: swaps, piece }] : [];
}

/** The messages that take a bot from one position to the next by this move, if that is all that happened. */
function stepBy(move: TbpMove, before: SearchPosition, after: SearchPosition): object[] | null {
  const [ours] = movesFrom(before, move);
  if (!ours) return null;
  const { stack, cleared } = place(stackOf(before.rows), move.location.type, cellsOfMove(move));
  const hold = ours.hold ? before.piece.kind : before.hold;
  const left = queueOf(before).slice(ours.hold && before.hold === null ? 2 : 1);
  // The bot keeps count by the spins that it claims, which need not be the ones that the engine saw.
  const backToBack = cleared.length === 0 ? before.streak.backToBack : cleared.length === 4 || move.spin !== "none";
  const queue = queueOf(after);
  const believed = [stack.rows, hold, backToBack, left];
  if (String(believed) !== String([after.rows, after.hold, after.streak.backToBack, queue.slice(0, left.length)]))
    return null;
  return [{ type: "play", move }, ...queue.slice(left.length).map((piece) => ({ type: "new_piece", piece }))];
}

/** Gets its moves from a program that speaks the Tetris Bot Protocol. */
export class TbpThinker implements Thinker {
  #request: Request | null = null;
  #isAsking = false;
  readonly #bag = new Bag();
  #state: "stopped" | "calculating" | "suggesting" | "stopping" = "stopped";
  /** Times in a row that the same position has been asked about. */
  #repeats = 0;
  /** What the program is calculating from, and what it last suggested there. */
  #lastSent: { readonly position: SearchPosition; readonly moves: readonly TbpMove[] } | null = null;

  /** `piecesPlaced` counts those of the present game. Without it the program is told nothing of the bag. */
  constructor(
    private readonly program: Program,
    private readonly piecesPlaced?: () => number,
  ) {}

  /** Gives the name that the program goes by. */
  async greet(): Promise<string> {
    const { name } = await this.program.expect("info", START_MS);
    this.program.send({ type: "rules", randomizer: this.piecesPlaced ? "seven_bag" : "unknown" });
    await this.program.expect("ready", START_MS);
    return name;
  }

  think(position: SearchPosition, reply: Request["reply"]): void {
    const randomizer = this.piecesPlaced
      ? { type: "seven_bag", bag_state: this.#bag.leftAfter(position, this.piecesPlaced()) }
      : { type: "unknown" };
    this.#request = { position, reply, randomizer };
    if (!this.#isAsking) this.#askInTurn();
  }

  /** The game is over. A program that owes a suggestion is told once it has given it. */
  stop(): void {
    this.#request = null;
    if (this.#state === "suggesting") this.#state = "stopping";
    else if (this.#state === "calculating") this.#sendStop();
  }

  #sendStop(): void {
    this.program.send({ type: "stop" });
    this.#state = "stopped";
    this.#lastSent = null;
  }

  /** One suggestion at a time, since nothing in one says which request it answers. */
  async #askInTurn(): Promise<void> {
    this.#isAsking = true;
    for (let request = this.#request; request; request = this.#request) {
      this.#request = null;
      const updates = this.#catchUp(request);
      this.#repeats = updates.length === 0 ? this.#repeats + 1 : 0;
      if (this.#repeats === MOST_REPEATS) this.program.giveUp(`gave no playable move in ${MOST_REPEATS} tries`);
      for (const message of updates) this.program.send(message);
      this.#state = "calculating";
      await sleep(PONDER_MS);
      if (this.#state === "calculating") await this.#suggest(request);
    }
    this.#isAsking = false;
  }

  async #suggest({ position, reply }: Request): Promise<void> {
    this.#state = "suggesting";
    this.program.send({ type: "suggest" });
    const moves = (await this.program.expect("suggestion", ANSWER_MS)).moves.slice(0, MOST_SUGGESTIONS);
    if (this.#state !== "suggesting") return this.#sendStop();
    this.#state = "calculating";
    this.#lastSent = { position, moves };
    reply(moves.flatMap((move) => movesFrom(position, move)));
  }

  /** The protocol has no message for garbage, so after that, or anything else unforeseen, the bot starts afresh. */
  #catchUp({ position, randomizer }: Request): object[] {
    const lastSent = this.#lastSent;
    const start = { ...startMessage(position), randomizer };
    if (!lastSent) return [start];
    if (JSON.stringify(startMessage(position)) === JSON.stringify(startMessage(lastSent.position))) return [];
    return (
      lastSent.moves.map((move) => stepBy(move, lastSent.position, position)).find(Boolean) ?? [{ type: "stop" }, start]
    );
  }
}
