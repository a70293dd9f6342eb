import { DEFAULT_HANDLING, type Handling, hasManySeats, isSameHandling, wholeHandling } from "@wellduel/engine";
import {
  type Cancel,
  type ClientMessage,
  type ClientMessageOf,
  type Clock,
  FEATURES,
  hasBoard,
  PROTOCOL_VERSION,
  type RoomMessage,
  type RoomSummary,
  type ServerMessage,
  type ServerMessageOf,
} from "@wellduel/protocol";
import { Game } from "../prediction/game.ts";
import { Connection, type Dial } from "./connection.ts";
import { JitterBuffer } from "./jitter-buffer.ts";
import { isAlone, mayPause } from "./seats.ts";

export type Entry = ClientMessageOf<"create" | "join" | "watch" | "resume">;
export type Greeting = Omit<ClientMessageOf<"hello">, "type" | "protocol">;
type Status = "connecting" | "online" | "reconnecting" | "stopped";

/** After these errors, reconnecting would be useless or harmful. */
const FINAL_ERRORS = ["replaced", "protocol_unsupported", "bad_password", "kicked", "banned"];
/** The errors that refuse a request to enter a room. */
const ENTRY_ERRORS = [
  "no_room",
  "needs_update",
  "room_full",
  "bad_token",
  "too_many_guesses",
  "too_many_rooms",
  "too_many_bots",
  "removed",
  "overloaded",
  "storage_down",
  "position_kind",
  "position_lost",
];

/** These refuse any request for the moment, so an entry is tried again. */
const RATE_ERRORS = ["requests_too_fast", "address_too_fast"];
const RETRY_ENTRY_MS = 2000;

const ANY_ROOM = "*";

export interface ClientSetup {
  readonly dial: Dial;
  readonly clock: Clock;
  random(): number;
  /** The fields of `hello`. Called for each new connection. */
  greeting(): Greeting;
  /** Called after each message has been applied, and with null after a change of status. */
  onChange(message: ServerMessage | null): void;
  /** Called just before a message that takes a seat is sent. */
  beforeSitting?(): void;
  /** While it says no, a place in the queue is only wished for. Call `queue` again when that changes. */
  mayQueue?(): boolean;
  /** Called before anything more is sent under the deleted profile's name. */
  onProfileDeleted?(): void;
  /** The match that the client has just left has its result. The client is no longer in that room. */
  onResultAfterLeaving?(room: RoomMessage): void;
  /** How far prediction may run ahead of the server. Only the simulator overrides it. */
  readonly horizonFrames?: number | undefined;
}

/** A client's connection to a server, and what the server has told it. After reconnecting it returns to its room. */
export class Client {
  status: Status = "connecting";
  /** The code of the error after which it stopped reconnecting. */
  stoppedBy: string | null = null;
  room: RoomMessage | null = null;
  rooms: readonly RoomSummary[] | null = null;
  presence: ServerMessageOf<"presence"> | null = null;
  /** This connection's id in `presence` and `chat` messages. */
  id: string | undefined;
  /** This device's lasting id in a room. A server of the first release gives none. */
  person: string | undefined;
  people: ServerMessageOf<"people"> | null = null;
  /** In a practice game: what can be undone, and the trainer's last fault. */
  practice: ServerMessageOf<"practice"> | null = null;
  server: ServerMessageOf<"welcome">["server"];
  /** Those of this client's features that the server has. */
  features: readonly string[] = [];
  lanUrl: string | undefined;
  ssh: ServerMessageOf<"welcome">["ssh"];
  /** Null for a guest; undefined where the server has no profiles, or could not say. */
  profile: ServerMessageOf<"welcome">["profile"];
  /** Waiting for a quick match. */
  queued = false;
  /** A request to enter a room that has not been answered yet. */
  entering: Entry | null = null;
  readonly game: Game;
  readonly #connection: Connection;
  readonly #jitterBuffer: JitterBuffer;
  #roomAtMs = 0;
  /** Until `left` comes, any `room` message with this code is stale. */
  #leaving: string | null = null;
  /** Unlike `entering`, it outlasts a message from the room that is being left for it. */
  #lastEntry: Entry | null = null;
  /** From a `redirect` until the next `welcome`. Naming the node in `hello` prevents a second redirect to it. */
  #redirectedTo: string | undefined;
  #cancelRetry: Cancel | undefined;

  constructor(private readonly setup: ClientSetup) {
    const { dial, clock, random, horizonFrames } = setup;
    this.game = new Game({
      clock,
      horizonFrames,
      send: (message) => this.send(message),
      takesCharged: () => this.hasCustomRules,
    });
    this.#jitterBuffer = new JitterBuffer(clock, (message) => this.#receive(message));
    this.#connection = new Connection(dial, clock, random, {
      opened: () => this.#sayHello(),
      received: (message) => this.#jitterBuffer.take(message, this.room?.you.length === 0),
      malformed: () => this.game.resync(),
      lost: () => {
        this.#jitterBuffer.flush();
        this.game.suspend();
        if (this.status === "online") this.status = "reconnecting";
        setup.onChange(null);
      },
    });
  }

  /** Whether the server has rules and handling beyond those of the first release. */
  get hasCustomRules(): boolean {
    return this.features.includes("customRules");
  }

  get matchIsOn(): boolean {
    const phase = this.room?.phase;
    return this.status !== "stopped" && (phase === "countdown" || phase === "playing");
  }

  /** Has a board in a match that is on. With many seats, the match goes on after that board is out. */
  get isPlaying(): boolean {
    const { room, game } = this;
    if (!this.matchIsOn || !room || !hasBoard(room)) return false;
    return !hasManySeats(room.seats.length) || !game.confirmed.boards[room.you[0] ?? 0]?.end;
  }

  /** From 0, or -1 if this device is not in the room's seat queue. */
  get placeInSeatQueue(): number {
    return this.presence?.line?.findIndex((each) => this.isSelf(each)) ?? -1;
  }

  /** Any window of this device counts. */
  isSelf({ id, person }: { readonly id?: string; readonly person?: string | undefined }): boolean {
    return person === undefined || this.person === undefined ? id === this.id : person === this.person;
  }

  start(): void {
    this.status = "connecting";
    this.stoppedBy = null;
    this.#connection.start();
  }

  /** After its profile has been deleted. */
  reconnectAsGuest(): void {
    this.profile = null;
    this.start();
  }

  stop(): void {
    this.#jitterBuffer.flush();
    this.game.prediction?.batch.flush();
    this.status = "stopped";
    this.#connection.stop();
    this.game.suspend();
  }

  /** While offline the message is dropped, since it would be stale by the time it could be sent. */
  send(message: ClientMessage): void {
    if (this.status !== "online" || this.#redirectedTo) return;
    // A pause, a leave or a new epoch must reach the server after the keys that were pressed before it.
    if (message.type !== "keys") this.game.prediction?.batch.flush();
    if (message.type === "controls" && message.handling) {
      this.game.handling = this.hasCustomRules ? message.handling : wholeHandling(message.handling);
      this.#connection.send({ ...message, handling: this.game.handling });
    } else this.#connection.send(message);
  }

  /** Kept until it is answered, across reconnections. */
  enter(entry: Entry): void {
    this.entering = entry;
    this.#lastEntry = entry;
    if (this.status === "online" && (entry.type === "create" || entry.type === "join")) this.setup.beforeSitting?.();
    this.send(entry);
  }

  /** Kept across reconnections. */
  queue(queued: boolean): void {
    this.queued = queued;
    if (this.status === "online" && queued) this.setup.beforeSitting?.();
    if (!queued || (this.setup.mayQueue?.() ?? true)) this.send({ type: "queue", queued });
  }

  leave(): void {
    if (!this.room && !this.entering) return;
    const code = this.entering ? undefined : this.room?.code;
    this.send({ type: "leave", code });
    this.#leaving = code ?? ANY_ROOM;
    this.entering = null;
    this.#lastEntry = null;
    this.#setRoom(null);
  }

  /** Pauses if no other person has to agree. Returns whether it did. */
  pauseIfAlone(): boolean {
    const { room } = this;
    const pauses = this.isPlaying && room !== null && !room.paused && isAlone(room) && mayPause(room);
    if (pauses) this.send({ type: "pause", paused: true });
    return pauses;
  }

  /** How much remains now of a duration in the last `room` message. */
  leftOf(ms: number): number {
    return Math.max(0, ms - (this.setup.clock.now() - this.#roomAtMs));
  }

  /** A server of the first release would refuse finer handling, so that follows once `welcome` has said that it may. */
  #sayHello(): void {
    const { handling, ...greeting } = this.setup.greeting();
    this.game.handling = wholeHandling(handling ?? DEFAULT_HANDLING);
    this.#connection.send({
      ...{ type: "hello", protocol: PROTOCOL_VERSION, compact: true, features: [...FEATURES] },
      ...{ node: this.#redirectedTo, ...greeting, handling: handling && this.game.handling },
    });
  }

  #updateHandling(handling: Handling | undefined): void {
    if (handling && !isSameHandling(handling, this.game.handling)) this.send({ type: "controls", handling });
  }

  #receive(message: ServerMessage): void {
    switch (message.type) {
      case "welcome":
        this.status = "online";
        this.#leaving = null;
        this.#redirectedTo = undefined;
        this.id = message.id;
        this.person = message.person;
        this.people = null;
        this.server = message.server;
        this.features = message.features ?? [];
        this.lanUrl = message.lanUrl;
        this.ssh = message.ssh;
        if (message.profileDeleted) this.setup.onProfileDeleted?.();
        this.profile = message.profile;
        this.#updateHandling(this.setup.greeting().handling);
        this.#returnToRoom();
        if (this.queued) this.queue(true);
        break;
      case "profile":
        this.profile = { id: message.id, name: message.name };
        break;
      case "queue":
        this.queued = message.queued;
        break;
      case "redirect":
        this.#followRedirect(message);
        break;
      case "left":
        if (message.code === undefined) this.#leaving = null;
        else if (message.code === this.room?.code) this.#setRoom(null);
        break;
      case "room":
        if (this.#leaving === message.code || this.#leaving === ANY_ROOM) {
          if (message.result && message.token) this.setup.onResultAfterLeaving?.(message);
          return;
        }
        this.entering = null;
        this.#setRoom(message);
        break;
      case "state":
        if (this.room) this.game.receive(message);
        break;
      case "pace":
        if (this.game.prediction) this.game.prediction.batch.moveFrames = message.frames;
        break;
      case "presence":
        if (this.room) this.presence = message;
        break;
      case "people":
        if (this.room) this.people = message;
        break;
      case "practice":
        if (this.room) this.practice = message;
        break;
      case "rooms":
        this.rooms = message.rooms;
        break;
      case "error":
        this.#refused(message);
        break;
    }
    this.setup.onChange(message);
  }

  #followRedirect({ node, resend }: ServerMessageOf<"redirect">): void {
    if (resend) this.entering = this.#lastEntry;
    // A room that is being returned to stays on the screen meanwhile.
    if (!this.#isReturning) this.#setRoom(null);
    this.#redirectedTo = node;
    this.#connection.start(node);
  }

  get #isReturning(): boolean {
    const { entering, room } = this;
    return entering?.type === "resume" || (entering?.type === "watch" && entering.code === room?.code);
  }

  #returnToRoom(): void {
    const { room } = this;
    const back: Entry | null =
      room && (room.token ? { type: "resume", token: room.token } : { type: "watch", code: room.code });
    const entry = back ?? this.entering;
    if (entry) this.enter(entry);
  }

  #refused({ code, detail }: ServerMessageOf<"error">): void {
    if ((code === "removed" || code === "room_closed") && detail?.given === this.room?.code) this.#setRoom(null);
    if (code === "profile_deleted") this.setup.onProfileDeleted?.();
    if (FINAL_ERRORS.includes(code)) {
      this.stoppedBy = code;
      this.stop();
    }
    if (this.entering && RATE_ERRORS.includes(code)) this.#retryEntry(this.entering);
    if (!this.entering || !ENTRY_ERRORS.includes(code)) return;
    // A refused return loses the room. A refused move to another leaves the client where it was.
    if (this.#isReturning) this.#setRoom(null);
    this.entering = null;
  }

  #retryEntry(entry: Entry): void {
    this.#cancelRetry?.();
    this.#cancelRetry = this.setup.clock.after(RETRY_ENTRY_MS, () => this.entering === entry && this.send(entry));
  }

  #setRoom(room: RoomMessage | null): void {
    if (room?.code !== this.room?.code) [this.presence, this.people, this.practice] = [null, null, null];
    this.game.follow(room, this.room);
    this.room = room;
    this.#roomAtMs = this.setup.clock.now();
  }
}
