import type { RoomMessage } from "@wellduel/protocol";
import type { Client } from "../connection/client.ts";
import { isAlone } from "../connection/seats.ts";
import type { Layer, PageLayer, Tab } from "./layers.ts";

type Kind = Layer["kind"];

export const FREE_PLAY_LAYERS: readonly Kind[] = ["practiceMenu", "painting", "fumenCode"];
const ROOM_LAYERS: readonly Kind[] = ["lobby", "confirmQuit", "chat", "people", "person", ...FREE_PLAY_LAYERS];
/** These take the keys away from the game, so it is paused for them if nobody else has to agree. */
const PAUSING_LAYERS: readonly Kind[] = ["confirmQuit", "chat", "person", ...FREE_PLAY_LAYERS];
const RULES_LAYERS: readonly Kind[] = ["customRules", "question"];
const PAGE_LAYERS: readonly Kind[] = [
  "options",
  "leaderboard",
  "profile",
  "replay",
  "customRules",
  "practicePage",
  "tournaments",
  "tournament",
  "tournamentForm",
];
const OPTIONS_LAYERS: readonly Kind[] = ["options", "keyPrompt", "handlingBoard"];

interface NavigationSetup {
  readonly client: Client;
  isEntering(): boolean;
  /** Back was pressed in a room with nothing open. */
  leaveRoom(): void;
  /** Back was pressed on the title screen. */
  quit(): void;
  /** Given the layers that were opened or closed. */
  onChange(layers: readonly Layer[]): void;
}

/**
 * The stack of layers that the player has opened, with at most one of each kind. Under it lies the room, the queue or
 * the title screen, as the server decides. The screen and the address are both derived from it.
 */
export class Navigation {
  #stack: readonly Layer[] = [];
  /** The game was paused only for a layer, so closing that resumes it. */
  #pausedForLayer = false;
  #lastClosed: Kind | null = null;
  /** The room whose rules open once it has been entered. */
  #rulesWantedIn: string | null = null;

  constructor(private readonly setup: NavigationSetup) {}

  get top(): Layer | undefined {
    return this.#stack.at(-1);
  }

  /** The topmost one. */
  get page(): PageLayer | undefined {
    return this.#stack.findLast((layer): layer is PageLayer => PAGE_LAYERS.includes(layer.kind));
  }

  /** Whether keys move a piece, as opposed to working a menu. */
  get takesGameKeys(): boolean {
    const { client } = this.setup;
    return this.top ? this.top.kind === "handlingBoard" : client.isPlaying && !client.room?.paused;
  }

  find<Wanted extends Kind>(kind: Wanted) {
    return this.#stack.find((layer): layer is Extract<Layer, { kind: Wanted }> => layer.kind === kind);
  }

  has(kind: Kind): boolean {
    return this.find(kind) !== undefined;
  }

  /** Pushes the layer, or replaces the one of its kind where that stands. */
  open(layer: Layer): void {
    const index = this.#stack.findIndex(({ kind }) => kind === layer.kind);
    this.#stack = index < 0 ? [...this.#stack, layer] : this.#stack.with(index, layer);
    this.#followWithPause();
    this.setup.onChange([layer]);
  }

  close(...kinds: readonly Kind[]): void {
    this.#closeWhere((kind) => kinds.includes(kind));
  }

  /** Closes everything that covers the room or the title screen. */
  closePages(): void {
    this.#closeWhere((kind) => !ROOM_LAYERS.includes(kind));
  }

  openOptions(tab: Tab): void {
    this.close("keyPrompt", "handlingBoard");
    this.open({ kind: "options", tab });
  }

  /** The editor of a room's rules. After a reload, that room has yet to be entered. */
  openRules(code: string): void {
    const { room, hasCustomRules } = this.setup.client;
    this.#rulesWantedIn = room?.code === code ? null : code;
    if (room?.code === code && hasCustomRules) this.open({ kind: "customRules", tab: "rules" });
  }

  /** It comes to the top, even from under a profile that was opened from it. */
  openTournament(code: string): void {
    this.close("tournament", "tournamentDetail");
    this.open({ kind: "tournament", code });
  }

  closeOptions(): void {
    this.close(...OPTIONS_LAYERS);
  }

  /** What Esc and every Back button do: close the top layer, or else step out of the room, the queue or the program. */
  back(): void {
    const { client, isEntering, leaveRoom, quit, onChange } = this.setup;
    // The lobby is the room itself, so going back from it leaves the room.
    const top = this.#stack.findLast(({ kind }) => kind !== "lobby");
    if (top?.kind === "replay" && top.review?.isOverReplay) {
      this.open({ ...top, review: undefined });
    } else if (top?.kind === "replay" && top.isStandalone) {
      quit();
    } else if (top) {
      this.close(top.kind);
    } else if (this.#asksBeforeLeaving) {
      this.open({ kind: "confirmQuit" });
    } else if (client.status !== "stopped" && (client.room || isEntering())) {
      leaveRoom();
    } else if (client.queued) {
      client.queue(false);
      onChange([]);
    } else {
      quit();
    }
  }

  /** Closes the layers that belong to the room's previous state, or that would hide the player's own match. */
  roomChanged(room: RoomMessage | null, before: RoomMessage | null): void {
    const { client } = this.setup;
    const isNewPhase = room?.phase !== before?.phase;
    if (room?.code !== before?.code) {
      this.close(...ROOM_LAYERS, ...RULES_LAYERS);
      this.#lastClosed = null;
      if (room?.code === this.#rulesWantedIn) this.openRules(room.code);
      if (room) this.#rulesWantedIn = null;
    }
    if (isNewPhase && room?.phase === "countdown") this.close(...RULES_LAYERS);
    if (isNewPhase) this.close("lobby", "people", "person");
    // A question that was asked about a room or a match is not one about the next.
    if (isNewPhase && (!client.isPlaying || before?.phase === "lobby" || before?.phase === "over"))
      this.close("confirmQuit");
    if (client.isPlaying) {
      this.#closeWhere((kind) => !ROOM_LAYERS.includes(kind) && !(room?.paused && OPTIONS_LAYERS.includes(kind)));
      if (isNewPhase && room?.phase === "countdown") this.close("chat");
    }
    this.#followWithPause();
  }

  /** Wherever a press too many would cost a game, a seat or a conversation. */
  get #asksBeforeLeaving(): boolean {
    const { isPlaying, room, status } = this.setup.client;
    if (room?.tournament && (!room.token || (room.result && !room.series))) return false;
    return isPlaying || (room !== null && status !== "stopped" && (!isAlone(room) || this.#lastClosed === "chat"));
  }

  #followWithPause(): void {
    const { client } = this.setup;
    const wantsPause = client.isPlaying && PAUSING_LAYERS.some((kind) => this.has(kind));
    if (this.#pausedForLayer && !wantsPause && client.isPlaying) client.send({ type: "pause", paused: false });
    this.#pausedForLayer = wantsPause && (this.#pausedForLayer || client.pauseIfAlone());
  }

  #closeWhere(isClosed: (kind: Kind) => boolean): void {
    const closed = this.#stack.filter(({ kind }) => isClosed(kind));
    if (closed.length === 0) return;
    this.#stack = this.#stack.filter((layer) => !closed.includes(layer));
    this.#lastClosed = closed.at(-1)?.kind ?? null;
    this.#followWithPause();
    this.setup.onChange(closed);
  }
}
