import { hasManySeats, type RuleSetName } from "@wellduel/engine";
import {
  type Cancel,
  type ClientMessageOf,
  hasBoard,
  needsPractice,
  RELEASED_RULE_SETS,
  type RoomMessage,
  type ServerMessageOf,
} from "@wellduel/protocol";
import type { Address } from "../connection/addresses.ts";
import type { Client, Entry } from "../connection/client.ts";
import { isAlone, isHost } from "../connection/seats.ts";
import { errorText } from "../i18n/languages.ts";
import type { Notice, Notices } from "./notices.ts";
import type { Platform } from "./platform.ts";
import type { Settings } from "./settings.ts";

const ROOM_LIST_MS = 2000;
/** Long enough to read what is wrong with a link or a file. */
export const MISTAKE_MS = 15_000;
/** After these, the saved seat cannot be reclaimed. */
const SEAT_LOST_ERRORS = ["bad_token", "replaced", "kicked", "banned"];

export type NewRoom = Partial<ClientMessageOf<"create">>;

const isReleased = (rules: RuleSetName) => RELEASED_RULE_SETS.some((each) => each === rules);

const sitsOut = (room: RoomMessage) =>
  (room.phase === "countdown" || room.phase === "playing") && room.you.length > 0 && !hasBoard(room);

interface RoomsSetup {
  readonly client: Client;
  readonly settings: Settings;
  readonly notices: Notices;
  readonly platform: Pick<Platform, "clock" | "seatMemory" | "serverUrl">;
  /** Reads the set-up in a link. */
  roomAt(path: string): Promise<{ room: NewRoom } | { mistake: Notice }>;
  onEntering(): void;
  beforeLeaving(): void;
  onLeft(): void;
}

/** Gets the player into and out of rooms: invites, a seat saved across a reload, and what to try if one is refused. */
export class Rooms {
  /** If reclaiming a seat in this room is refused, joining is tried, and then watching. */
  #invitedTo: Address["code"] = null;
  #cancelPoll: Cancel | null = null;
  /** The player has asked to sit or to watch, so that needs no notice. */
  #hasAskedToMove = false;
  /** A room that cannot be asked for yet: its link is being read, or the server has not said which rules it has. */
  #toCreate: { readonly room?: NewRoom } | null = null;

  constructor(private readonly setup: RoomsSetup) {}

  /** A room is on its way, whether or not it has been asked for. */
  get isEntering(): boolean {
    return this.setup.client.entering !== null || this.#toCreate !== null;
  }

  /** Until the server has said otherwise, it is taken to have every rule set. */
  get hasAllRules(): boolean {
    const { hasCustomRules, status } = this.setup.client;
    return hasCustomRules || status === "connecting";
  }

  /** The rules that the player chose last, if the server has them. */
  get preferredRules(): RuleSetName {
    const { rules } = this.setup.settings.preferences;
    return this.hasAllRules || isReleased(rules) ? rules : "modern";
  }

  /** A saved seat is reclaimed, unless the address asks for something else. */
  enterAt({ code, watch, match, setup }: Omit<Address, "serverUrl">): void {
    const saved = watch || match ? null : this.setup.platform.seatMemory.load();
    if (setup !== undefined) {
      this.createFromLink(setup);
    } else if (saved && (code === null || code === saved.code)) {
      this.#invitedTo = code;
      this.setup.client.enter({ type: "resume", token: saved.token });
    } else if (code !== null) {
      this.enter({ type: watch ? "watch" : "join", code });
    }
  }

  enter(entry: Entry): void {
    this.#toCreate = null;
    this.#invitedTo = entry.type === "join" ? entry.code : null;
    this.#hasAskedToMove = true;
    this.setup.notices.clear();
    this.setup.client.enter(entry);
    this.setup.onEntering();
  }

  /** With the rules and the listing that the player chose last. A solo game is public, since only then does it count. */
  create(room: NewRoom): void {
    const { client, settings, notices, onEntering } = this.setup;
    const { rules = this.preferredRules } = room;
    const needsNewRules = !isReleased(rules) || Object.keys(room.settings?.custom ?? {}).length > 0;
    const lacksPractice =
      needsPractice({ mode: "marathon", ...room.settings }) && !client.features.includes("practice");
    if (lacksPractice || (needsNewRules && !client.hasCustomRules)) {
      this.#toCreate = client.status === "online" ? null : { room };
      if (!this.#toCreate)
        notices.show(({ home }) => (lacksPractice ? home.noPractice : home.noCustomRules), MISTAKE_MS);
      onEntering();
      return;
    }
    const listed = settings.preferences.public || room.seats === 1;
    this.enter({ type: "create", ...room, rules, settings: { public: listed, ...room.settings } });
  }

  async createFromLink(path: string): Promise<void> {
    const { roomAt, notices } = this.setup;
    const reading = {};
    this.#toCreate = reading;
    const read = await roomAt(path);
    if (this.#toCreate !== reading) return;
    this.#toCreate = null;
    if ("room" in read) this.create(read.room);
    else notices.show(read.mistake, MISTAKE_MS);
  }

  /** The server has said which rules it has. */
  welcomed(): void {
    if (this.#toCreate?.room) this.create(this.#toCreate.room);
  }

  leave(): void {
    this.#toCreate = null;
    this.setup.beforeLeaving();
    this.setup.client.leave();
    this.setup.client.send({ type: "list" });
    this.setup.onLeft();
  }

  saveSeat(room: RoomMessage | null): void {
    this.setup.platform.seatMemory.save(room?.token ? { code: room.code, token: room.token } : null);
  }

  /** Tells the player of a change to their own part in the room that they did not ask for. */
  announceRole(room: RoomMessage | null, before: RoomMessage | null): void {
    const { notices } = this.setup;
    const wasAsked = this.#hasAskedToMove;
    const hasMoved = room?.token !== before?.token;
    if (hasMoved || room?.code !== before?.code) this.#hasAskedToMove = false;
    if (room && sitsOut(room) && (hasMoved || !before || !sitsOut(before))) {
      notices.show(({ people }) => (hasMoved ? people.youAreLate : people.youSitOut));
      return;
    }
    if (!room || room.code !== before?.code) return;
    const hadTimeLimit = before.you.some((seat) => before.seats[seat]?.readyWithinMs !== undefined);
    if (hasMoved && !wasAsked)
      notices.show(({ people }) =>
        room.token ? people.youSit : hadTimeLimit ? people.youWereNotReady : people.youWatch,
      );
    else if (isHost(room) && !isHost(before) && !isAlone(room)) notices.show(({ people }) => people.youHost);
  }

  /** `lastRoom` is the room that the player was in before the error. */
  handleError(error: ServerMessageOf<"error">, lastRoom: RoomMessage | null): void {
    const { client, notices } = this.setup;
    const invitedTo = this.#invitedTo;
    if (SEAT_LOST_ERRORS.includes(error.code)) this.saveSeat(null);
    if (error.code === "bad_token") {
      // The room may still be there: to sit in again, or to show how the match ended.
      const code = lastRoom?.code ?? invitedTo;
      const hadStarted = lastRoom !== null && lastRoom.phase !== "lobby";
      if (code !== null) this.enter({ type: hadStarted ? "watch" : "join", code });
      if (hadStarted) notices.show((text) => text.connection.seatLost);
    } else if (error.code === "room_full" && invitedTo !== null && !client.room) {
      this.enter({ type: "watch", code: invitedTo });
      notices.show((text) => (this.#hasManySeats ? text.lobby.noFreeSeat : text.connection.watchingInstead));
    } else if (error.code === "too_many_bots" && this.#hasManySeats) {
      // The bots that count against the limit may all be in this room, so waiting is not the advice.
      notices.show((text) => text.bots.limit(error.detail?.max ?? 0));
    } else if (error.code !== "bad_target" || client.isPlaying) {
      // A key for aiming that was on its way as the player went out is no mistake.
      notices.show((text) => errorText(text, error));
    }
  }

  /** Keeps the list of public rooms fresh while the player is in none and can see it. */
  pollList(isVisible: () => boolean): void {
    const { client, platform } = this.setup;
    this.stopPolling();
    if (platform.serverUrl === null) return;
    if (!client.room && isVisible()) client.send({ type: "list" });
    this.#cancelPoll = platform.clock.after(ROOM_LIST_MS, () => this.pollList(isVisible));
  }

  stopPolling(): void {
    this.#cancelPoll?.();
  }

  get #hasManySeats(): boolean {
    return hasManySeats(this.setup.client.room?.seats.length ?? 0);
  }
}
