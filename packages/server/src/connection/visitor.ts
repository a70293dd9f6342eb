import { DEFAULT_HANDLING } from "@wellduel/engine";
import {
  type ClientMessage,
  type ClientMessageOf,
  cleanChat,
  cleanName,
  encode,
  encodeRefusal,
  PROTOCOL_VERSION,
  Refusal,
} from "@wellduel/protocol";
import type { Peer } from "../peer.ts";
import { play } from "../rooms/play.ts";
import type { Seeker } from "../rooms/quick-match.ts";
import type { Room } from "../rooms/room.ts";
import type { Identity } from "./identity.ts";
import { TokenBucket } from "./token-bucket.ts";
import { type Surroundings, Whereabouts } from "./whereabouts.ts";

export interface VisitorLink {
  readonly roundTripMs: number | null;
  readonly lanUrl: string | undefined;
  readonly address: string;
  readonly isTrusted: boolean;
  readonly isOpen: boolean;
  /** Skipped while the reader is behind, which an answer is not. */
  send(text: string, canWait?: boolean): void;
  answer(text: string): void;
  close(why: Refusal, code?: number): void;
}

/** What a connection's traffic is handed to. */
export interface Guest {
  readonly roomCode: string | null;
  /** Throws, or rejects with, a refusal. The next message must wait for a returned promise. */
  handle(message: ClientMessage): Promise<void> | undefined;
  /** It has missed messages. */
  retell(): void;
  roundTripChanged(): void;
  /** Leaves its room and the queue without a word. In a match that is a forfeit. */
  withdraw(): void;
  /** The connection is lost, which is not a leave. */
  drop(): void;
}

/** These may send the room to all its spectators. So may `join` and `resume`, once they have found it. */
const ANNOUNCED = new Set([
  "rename",
  "claim",
  "configure",
  "ready",
  "pause",
  "restart",
  "addBot",
  "removeBot",
  "remove",
]);

/** Who a visitor is and how it plays: all that a room knows of it. */
type Card = Pick<Peer, "name" | "profile" | "bot" | "quiet" | "compact" | "echo" | "handling">;

/** What one connection's messages mean. */
export class Visitor implements Guest, Peer, Seeker {
  bot = false;
  quiet = false;
  compact = false;
  echo = false;
  handling = DEFAULT_HANDLING;
  readonly #where: Whereabouts;
  readonly #chatLines: TokenBucket;

  constructor(
    readonly id: string,
    private readonly link: VisitorLink,
    private readonly identity: Identity,
    private readonly around: Surroundings,
  ) {
    const { clock, limits } = around.services;
    this.#chatLines = new TokenBucket(clock, limits.chatBurst, 1000 / limits.chatGapMs);
    this.#where = new Whereabouts(this, link, around);
  }

  get name(): string {
    return this.identity.name;
  }

  get profile(): string | null {
    return this.identity.profile;
  }

  get address(): string {
    return this.link.address;
  }

  get isGreeted(): boolean {
    return this.name !== "";
  }

  get roomCode(): string | null {
    return this.#where.room?.code ?? null;
  }

  get card(): Card {
    const { name, profile, bot, quiet, compact, echo, handling } = this;
    return { name, profile, bot, quiet, compact, echo, handling };
  }

  /** For one who was greeted elsewhere. */
  set card({ name, profile, ...traits }: Card) {
    Object.assign(this, traits);
    Object.assign(this.identity, { name, profile });
    this.#showIdentity();
  }

  get roundTripMs(): number | null {
    return this.link.roundTripMs;
  }

  send(text: string, canWait?: boolean): void {
    this.link.send(text, canWait);
  }

  replaced(): void {
    this.#where.room = null;
    this.link.close(new Refusal("replaced"));
  }

  removed(why: Refusal): void {
    this.#where.room = null;
    this.link.answer(encodeRefusal(why));
  }

  keepsPlace(): boolean {
    return this.#where.keepsPlace();
  }

  abandonGame(): void {
    this.#where.abandonGame();
  }

  matchedIn(room: Room): void {
    this.#where.matchedIn(room);
  }

  handle(message: ClientMessage): Promise<void> | undefined {
    if (this.isGreeted === (message.type === "hello"))
      throw new Refusal(this.isGreeted ? "hello_twice" : "hello_first");
    const where = this.#where;
    if (ANNOUNCED.has(message.type)) this.around.rates.takeAnnouncement(where.room?.spectators.size ?? 0);
    switch (message.type) {
      case "hello":
        return this.#admit(message);
      case "claim":
        return this.identity.claim(cleanName(message.name), message.secrets ?? []).then(() => this.#showIdentity());
      case "link":
        return this.identity.link(message.code).then(() => this.#showIdentity());
      case "rename":
        return this.#rename(cleanName(message.name), message.seat);
      case "list":
        return this.around.directory.list().then((rooms) => this.send(encode({ type: "rooms", rooms })));
      case "queue":
        if (!message.queued) return void where.queue(null);
        return this.identity.rating().then((rating) => where.queue(rating));
      case "create":
        return where.create(message);
      case "join":
        return where.join(message.code);
      case "watch":
        return where.watch(message.code);
      case "resume":
        return where.resume(message.token);
      case "leave":
        return where.leave(message.code);
      case "restart":
        return where.restart();
      case "controls":
        this.#setControls(message);
        break;
      case "addBot":
        where.seatedOrNot(({ bots }) => bots.add(this, message.level, message.seat));
        break;
      case "removeBot":
        where.seatedOrNot(({ bots }) => bots.remove(this, message.seat));
        break;
      case "chat":
        where.present(({ chat }) => {
          // Before the text is checked, which is the costly part.
          if (!this.#chatLines.take()) throw new Refusal("chat_too_fast");
          chat.say(this, cleanChat(message.text));
        });
        break;
      case "remove":
        where.present(({ door }) => door.remove(this, message));
        break;
      case "line":
        where.present(({ line }) => line.set(this, message.waiting));
        break;
      case "sync":
        this.retell();
        break;
      default:
        where.seated((room, player) => play(room, player, message));
    }
    return undefined;
  }

  retell(): void {
    this.#where.inRoom((room) => room.retell(this));
  }

  roundTripChanged(): void {
    this.#where.room?.presence.changed();
  }

  withdraw(staysQueued = false): void {
    this.#where.withdraw(staysQueued);
  }

  drop(): void {
    this.#where.drop();
  }

  #admit(message: ClientMessageOf<"hello">): Promise<void> | undefined {
    const { services, guesses } = this.around;
    // An ssh connection may have been let in before the ban, and be opening its game only now.
    if (services.banned.has(this.link.address)) throw new Refusal("banned");
    if (services.house.password === undefined || this.link.isTrusted) return this.#hello(message);
    return guesses.tryPassword(message.password ?? "").then((isRight) => {
      if (!isRight) throw new Refusal("bad_password");
      return this.#hello(message);
    });
  }

  #hello(message: ClientMessageOf<"hello">): Promise<void> | undefined {
    const { link, identity } = this;
    identity.name = cleanName(message.name);
    this.bot = message.bot ?? false;
    this.compact = message.compact ?? false;
    this.quiet = message.quiet ?? false;
    this.#setControls(message);
    const { name, welcome: line } = this.around.services.house;
    const server = (name ?? line) === undefined ? undefined : { name, welcome: line };
    const welcome = (profile: Awaited<ReturnType<Identity["prove"]>>) =>
      link.answer(
        encode({
          type: "welcome",
          protocol: PROTOCOL_VERSION,
          id: this.id,
          compact: this.compact || undefined,
          server,
          lanUrl: link.lanUrl,
          profile,
        }),
      );
    if (message.secret !== undefined) return identity.prove(message.secret).then(welcome);
    welcome(this.around.services.storage ? null : undefined);
    return undefined;
  }

  #setControls({ echo = this.echo, handling = this.handling }: ClientMessageOf<"hello" | "controls">): void {
    this.echo = echo;
    this.handling = handling;
    this.#where.inRoom((room) => {
      const player = room.seating.of(this);
      if (player && room.matchIsOn) room.round?.hosted.openEpoch(player);
    });
  }

  /** Without a seat, or with its lowest, the name is the connection's own. */
  #rename(name: string, seat: number | undefined): Promise<void> | undefined {
    const { room } = this.#where;
    const player = room?.seating.of(this);
    const index = seat === undefined ? 0 : (player?.seats.indexOf(seat) ?? -1);
    if (index < 0) throw new Refusal("not_your_seat", { given: String(seat) });
    if (player && room?.matchIsOn) throw new Refusal("match_on");
    if (index === 0 && this.profile) return this.handle({ type: "claim", name });
    if (index === 0) this.identity.name = name;
    else if (player) player.names = player.names.with(index, name);
    this.#showIdentity();
    return undefined;
  }

  /** A match keeps the names and profiles that it began with. */
  #showIdentity(): void {
    this.#where.inRoom((room) => {
      const player = room.seating.of(this);
      room.presence.changed();
      if (!player || room.matchIsOn) return;
      player.names = player.names.with(0, this.name);
      player.profile = this.profile;
      room.announce();
    });
  }
}
