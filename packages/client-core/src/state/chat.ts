import { type ChatLine, cleanChat, type Named, type ServerMessage } from "@wellduel/protocol";
import type { App } from "../app.ts";

const KEPT_LINES = 100;
const FRESH_MS = 6000;

interface ReceivedLine extends ChatLine {
  /** Never the same twice on this device, which a room's own numbers are after a restart of the server. */
  readonly key: number;
}

type Speaker = Named & { readonly id?: string | undefined; readonly isSeated: boolean };

const speakerOf = ({ from, seat }: ChatLine): Speaker => ({ ...from, isSeated: seat !== null });

/** A profile's name is its own. A guest's can be copied, but not together with their seat. */
const identityOf = ({ name, guest, bot, isSeated }: Speaker) => `${name} ${guest || bot ? isSeated : "member"}`;

/** The chat of the room that the app is in, less whoever this player has muted. */
export class Chat {
  /** The player is in the chat, and no key goes to the game. */
  isOpen = false;
  unread = 0;
  /** A line that was turned down, to be offered again. */
  unsent = "";
  /** The last line to come by itself, and not as history. */
  latest: ReceivedLine | null = null;
  /** Rises whenever the lines that show may have changed. */
  revision = 0;
  /** Whose removal has been asked for once. */
  removing: string | null = null;
  received: readonly ReceivedLine[] = [];
  #count = 0;
  #latestMs = Number.NEGATIVE_INFINITY;
  #lastSent = "";
  /** By what shows of a person, with the connections that showed it: neither a new name nor a new connection gets round it. */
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

  get lines(): ReceivedLine[] {
    return this.received.filter((line) => !this.isMuted(speakerOf(line)));
  }

  setOpen(isOpen: boolean): void {
    if (isOpen) this.app.keyboard.releaseAll();
    if (isOpen || this.isOpen) this.unread = 0;
    if (!isOpen && this.removing) this.confirmRemoval(this.removing);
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

  isMuted(speaker: Speaker): boolean {
    return this.#muting(speaker) !== undefined;
  }

  toggleMute(speaker: Speaker): void {
    const identity = this.#muting(speaker);
    const ids = this.received
      .map(speakerOf)
      .flatMap((each) => (identityOf(each) === identityOf(speaker) && each.id) || []);
    if (identity) this.#muted.delete(identity);
    else this.#muted.set(identityOf(speaker), new Set(speaker.id ? [speaker.id] : ids));
    this.revision++;
    this.app.changed();
  }

  /** A removal cannot be undone, so it takes two presses. Returns whether this was the second. */
  confirmRemoval(key: string): boolean {
    const isSecond = this.removing === key;
    this.removing = isSecond ? null : key;
    this.revision++;
    this.app.changed();
    return isSecond;
  }

  follow(message: ServerMessage | null): void {
    // A server that has restarted gives the same ids to other people.
    if (message?.type === "welcome") for (const ids of this.#muted.values()) ids.clear();
    if (message?.type === "error" && message.code === "chat_too_fast") this.unsent = this.#lastSent;
    if (message?.type !== "chat" || !this.app.client.room) return;
    const lines = message.lines.map((line) => ({ ...line, key: ++this.#count }));
    this.received = [...(message.complete ? [] : this.received), ...lines].slice(-KEPT_LINES);
    this.revision++;
    for (const line of lines) {
      const mutedIds = this.#muted.get(this.#muting(speakerOf(line)) ?? "");
      mutedIds?.add(line.from.id);
      if (mutedIds || message.complete || line.from.id === this.app.client.id) continue;
      this.latest = line;
      this.#latestMs = this.app.platform.clock.now();
      this.unread++;
    }
  }

  /** On leaving a room. */
  forget(): void {
    this.received = [];
    this.isOpen = false;
    this.latest = null;
    this.unread = 0;
    this.unsent = "";
  }

  #muting(speaker: Speaker): string | undefined {
    return [...this.#muted].find(
      ([identity, ids]) => identity === identityOf(speaker) || ids.has(speaker.id ?? ""),
    )?.[0];
  }
}
