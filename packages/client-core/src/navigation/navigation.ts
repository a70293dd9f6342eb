import type { RoomMessage } from "@wellduel/protocol";
import type { Client } from "../connection/client.ts";
import type { Layer, Tab } from "./layers.ts";

type Kind = Layer["kind"];

const ROOM_LAYERS: readonly Kind[] = ["lobby", "confirmQuit", "chat"];
const OPTIONS_LAYERS: readonly Kind[] = ["options", "keyPrompt", "practice"];

interface NavigationSetup {
  readonly client: Client;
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
  /** The game was paused only to ask about leaving it, so staying resumes it. */
  #pausedToAsk = false;

  constructor(private readonly setup: NavigationSetup) {}

  get top(): Layer | undefined {
    return this.#stack.at(-1);
  }

  /** The topmost layer that is a whole screen, and so has an address of its own. */
  get page() {
    return this.#stack.findLast(
      (layer) =>
        layer.kind === "options" || layer.kind === "leaderboard" || layer.kind === "profile" || layer.kind === "replay",
    );
  }

  /** Whether keys move a piece, as opposed to working a menu. */
  get takesGameKeys(): boolean {
    const { client } = this.setup;
    return this.top ? this.top.kind === "practice" : client.isPlaying && !client.room?.paused;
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
    this.close("keyPrompt", "practice");
    this.open({ kind: "options", tab });
  }

  closeOptions(): void {
    this.close(...OPTIONS_LAYERS);
  }

  /** What Esc and every Back button do: close the top layer, or else step out of the room, the queue or the program. */
  back(): void {
    const { client, leaveRoom, quit, onChange } = this.setup;
    // The lobby is the room itself, so going back from it leaves the room.
    const top = this.#stack.findLast(({ kind }) => kind !== "lobby");
    if (top?.kind === "replay" && top.isStandalone) {
      quit();
    } else if (top) {
      if (top.kind === "confirmQuit") this.#resumeAfterAsking();
      this.close(top.kind);
    } else if (client.isPlaying) {
      this.#pausedToAsk = client.pauseIfAlone();
      this.open({ kind: "confirmQuit" });
    } else if (client.status !== "stopped" && (client.room || client.entering)) {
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
    if (room?.code !== before?.code) this.close(...ROOM_LAYERS);
    if (isNewPhase) this.close("lobby");
    if (client.isPlaying) {
      this.#closeWhere((kind) => !ROOM_LAYERS.includes(kind) && !(room?.paused && OPTIONS_LAYERS.includes(kind)));
      if (isNewPhase && room?.phase === "countdown") this.close("chat");
    } else if (isNewPhase) {
      this.close("confirmQuit");
    }
    // A countdown cannot be paused, so if the question was asked during one, the game is paused as it starts.
    this.#pausedToAsk = this.has("confirmQuit") && (this.#pausedToAsk || client.pauseIfAlone());
  }

  #resumeAfterAsking(): void {
    if (this.#pausedToAsk) this.setup.client.send({ type: "pause", paused: false });
    this.#pausedToAsk = false;
  }

  #closeWhere(isClosed: (kind: Kind) => boolean): void {
    const closed = this.#stack.filter(({ kind }) => isClosed(kind));
    if (closed.length === 0) return;
    this.#stack = this.#stack.filter((layer) => !closed.includes(layer));
    this.setup.onChange(closed);
  }
}
