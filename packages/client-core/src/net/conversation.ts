import { type ChatLine, cleanChat, type ServerMessage } from "@wellduel/protocol";
import type { App } from "../app.ts";

const KEPT_LINES = 100;
const FRESH_MS = 6000;

export interface HeardLine extends ChatLine {
  /** Never the same twice on this device, which a room's own numbers are after a restart of the server. */
  readonly key: number;
}

/** The chat of the room that the app is in, less whoever this player has muted. */
export class Conversation {
  /** The player is in the chat, and no key goes to the game. */
  isOpen = false;
  unread = 0;
  /** A line that was turned down, to be offered again. */
  unsent = "";
  /** The last line to come by itself, and not as history. */
  latest: HeardLine | null = null;
  /** Rises whenever the lines that show may have changed. */
  revision = 0;
  #heard: HeardLine[] = [];
  #count = 0;
  #latestMs = Number.NEGATIVE_INFINITY;
  #lastSent = "";
  /** By name, with the connections that used it: neither a new name nor a new connection gets round it. */
  readonly #muted = new Map<string, Set<string>>();

  constructor(private readonly app: App) {}

  get isOffered(): boolean {
    const { client, platform, preferences } = this.app;
    return client.room !== null && platform.serverUrl !== null && preferences.chat && !platform.quiet;
  }

  /** A line has just come. A match is drawn at least once a second, so it needs no timer to end this. */
  get isFresh(): boolean {
    return this.app.platform.clock.now() - this.#latestMs < FRESH_MS;
  }

  get lines(): HeardLine[] {
    return this.#heard.filter((line) => !this.#mutedIds(line));
  }

  get speakers(): ChatLine["from"][] {
    return this.#heard.map(({ from }) => from);
  }

  setOpen(isOpen: boolean): void {
    if (isOpen) this.app.keyboard.releaseAll();
    if (isOpen || this.isOpen) this.unread = 0;
    this.isOpen = isOpen;
    this.app.changed();
  }

  say(typed: string): void {
    const { app } = this;
    if (typed.trim() !== "") {
      this.unsent = typed;
      if (app.client.status !== "online") return;
      try {
        app.client.send({ type: "chat", text: cleanChat(typed) });
      } catch (error) {
        app.report(error);
        return;
      }
      this.#lastSent = typed;
    }
    this.unsent = "";
    this.setOpen(this.isOpen && !app.isPlaying);
  }

  isMuted(name: string): boolean {
    return this.#muted.has(name);
  }

  toggleMute(name: string): void {
    const ids = this.speakers.filter((each) => each.name === name).map(({ id }) => id);
    if (!this.#muted.delete(name)) this.#muted.set(name, new Set(ids));
    this.revision++;
    this.app.changed();
  }

  follow(message: ServerMessage | null): void {
    if (message?.type === "error" && message.code === "chat_too_fast") this.unsent = this.#lastSent;
    if (message?.type !== "chat" || !this.app.client.room) return;
    const lines = message.lines.map((line) => ({ ...line, key: ++this.#count }));
    this.#heard = [...(message.complete ? [] : this.#heard), ...lines].slice(-KEPT_LINES);
    this.revision++;
    for (const line of lines) {
      const mutedIds = this.#mutedIds(line);
      mutedIds?.add(line.from.id);
      if (mutedIds || message.complete || line.from.id === this.app.client.id) continue;
      this.latest = line;
      this.#latestMs = this.app.platform.clock.now();
      this.unread++;
    }
  }

  /** On leaving a room. */
  forget(): void {
    this.#heard = [];
    this.isOpen = false;
    this.latest = null;
    this.unread = 0;
    this.unsent = "";
    // A server that has restarted gives the same ids to other people.
    for (const ids of this.#muted.values()) ids.clear();
  }

  #mutedIds({ from }: ChatLine): Set<string> | undefined {
    return this.#muted.get(from.name) ?? [...this.#muted.values()].find((ids) => ids.has(from.id));
  }
}
