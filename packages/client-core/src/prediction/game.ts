import { type BoardView, fitsAt, HORIZON_FRAMES, isHeldKey, type Key, maskOf, type Rules } from "@wellduel/engine";
import {
  type ClientMessage,
  type Clock,
  hasBoard,
  type RoomMessage,
  rulesOfRoom,
  type StateMessage,
} from "@wellduel/protocol";
import { ConfirmedState } from "./confirmed-state.ts";
import { Prediction } from "./prediction.ts";

/** If states keep failing their hash check, a complete one is requested at most this often. */
const RESYNC_MS = 500;

interface GameSetup {
  readonly clock: Clock;
  readonly horizonFrames?: number | undefined;
  send(message: ClientMessage): void;
}

/** The current room's boards, confirmed or predicted, and the way that the player's keys reach the server. */
export class Game {
  confirmed = new ConfirmedState();
  prediction: Prediction | null = null;
  rules: Rules | null = null;
  #inPlay = false;
  #epoch: number | undefined;
  #held: { readonly seat: number; readonly key: Key }[] = [];
  #resyncedMs = Number.NEGATIVE_INFINITY;

  constructor(private readonly setup: GameSetup) {}

  /** The followed boards, to show, by seat. */
  get boards(): BoardView[] {
    return this.confirmed.boards.map((board) => this.prediction?.view(board.seat) ?? board);
  }

  get frame(): number {
    return this.prediction?.frame ?? this.confirmed.frame;
  }

  follow(room: RoomMessage | null, before: RoomMessage | null): void {
    this.rules = room && rulesOfRoom(room.rules, room.seats.length, room.settings);
    if (room?.code !== before?.code || room?.phase === "lobby") this.confirmed = new ConfirmedState();
    if (!room || room.code !== before?.code || room.phase !== "playing" || room.paused) this.suspend();
    this.#inPlay = room?.phase === "playing" && !room.paused && hasBoard(room);
  }

  /** No key has any effect until the server opens a new epoch. */
  suspend(): void {
    this.prediction = null;
    this.#epoch = undefined;
  }

  receive(state: StateMessage): void {
    if (!this.confirmed.apply(state)) {
      this.resync();
      return;
    }
    if (state.overview) return;
    const { epoch } = state;
    const opensEpoch = this.#inPlay && epoch !== undefined && epoch !== this.#epoch;
    if (opensEpoch) this.#openEpoch(epoch);
    this.prediction?.confirm(this.confirmed);
    // An epoch starts with every key up, so keys that are still held are pressed again.
    if (opensEpoch) for (const { seat, key } of this.#held) if (!this.wouldLock(seat, key)) this.#send(seat, key, true);
  }

  resync(): void {
    const nowMs = this.setup.clock.now();
    if (nowMs - this.#resyncedMs < RESYNC_MS) return;
    this.#resyncedMs = nowMs;
    this.setup.send({ type: "sync" });
  }

  /** Call it before each drawing of a match. */
  tick(): void {
    this.prediction?.advance();
  }

  key(seat: number, key: Key, down: boolean): void {
    const others = this.#held.filter((each) => each.seat !== seat || each.key !== key);
    if (!down && others.length === this.#held.length) return;
    this.#held = down && isHeldKey(key) ? [...others, { seat, key }] : others;
    this.#send(seat, key, down);
  }

  /** Whether the key would lock the piece: a hard drop, or where a piece has no lock delay, a soft drop at rest. */
  wouldLock(seat: number, key: Key): boolean {
    const board = this.boards[seat];
    if (key !== "soft" || !board?.piece || this.rules?.lockDelay) return key === "hard";
    return !fitsAt(board.rows.map(maskOf), board.piece.cells, 0, -1);
  }

  tap(seat: number, key: Key): void {
    this.key(seat, key, true);
    this.key(seat, key, false);
  }

  releaseAll(): void {
    for (const { seat, key } of this.#held) this.key(seat, key, false);
  }

  #openEpoch(epoch: number): void {
    const { clock, send, horizonFrames = HORIZON_FRAMES } = this.setup;
    const { rules } = this;
    this.#epoch = epoch;
    this.prediction =
      rules && this.confirmed.echoes.size > 0 ? new Prediction({ rules, epoch, horizonFrames, clock, send }) : null;
  }

  #send(seat: number, key: Key, down: boolean): void {
    if (this.#epoch === undefined) return;
    if (this.prediction) this.prediction.key(seat, key, down);
    else this.setup.send({ type: "input", seat, key, down });
  }
}
