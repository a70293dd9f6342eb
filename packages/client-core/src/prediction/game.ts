import {
  type BoardView,
  CHARGED_KEYS,
  DEFAULT_HANDLING,
  fitsAt,
  type Handling,
  HORIZON_FRAMES,
  type Input,
  isHeldKey,
  isInitialKey,
  type Key,
  maskOf,
  type Rules,
} from "@wellduel/engine";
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
  /** Whether the server has the `customRules` feature, and so takes a charged direction. */
  takesCharged?(): boolean;
}

/** The current room's boards, confirmed or predicted, and the way that the player's keys reach the server. */
export class Game {
  confirmed = new ConfirmedState();
  prediction: Prediction | null = null;
  rules: Rules | null = null;
  /** As last sent to the server. */
  handling: Handling = DEFAULT_HANDLING;
  #inPlay = false;
  /** From a countdown until the epoch that follows it. */
  #isAfterCountdown = false;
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
    if (room?.phase !== "playing") this.#isAfterCountdown = room?.phase === "countdown";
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
    if (opensEpoch) this.#pressHeldKeys();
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
    this.#held = down && (isHeldKey(key) || isInitialKey(this.handling, key)) ? [...others, { seat, key }] : others;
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

  /**
   * An epoch starts with every key up, so those that are still held are pressed again. After a countdown they act as on
   * a new piece: hold, then the turn, and a direction is charged.
   */
  #pressHeldKeys(): void {
    const isStart = this.#isAfterCountdown && this.setup.takesCharged?.() === true;
    this.#isAfterCountdown = false;
    const rankOf = (key: Key) => (key === "hold" ? 0 : isHeldKey(key) ? 2 : 1);
    for (const { seat, key } of this.#held.toSorted((a, b) => rankOf(a.key) - rankOf(b.key))) {
      if (isStart && (key === "left" || key === "right")) this.#send(seat, CHARGED_KEYS[key], true);
      else if (isHeldKey(key) ? !this.wouldLock(seat, key) : isStart) this.#send(seat, key, true);
    }
  }

  #send(seat: number, key: Input, down: boolean): void {
    if (this.#epoch === undefined) return;
    if (this.prediction) this.prediction.key(seat, key, down);
    else this.setup.send({ type: "input", seat, key, down });
  }
}
