import { type ChatLine, type Clock, encode, Refusal } from "@wellduel/protocol";
import type { Client } from "../clients/client.ts";
import { KEPT_CHAT_LINES, type TournamentRevisions } from "../storage/tournament-watchers.ts";
import { TokenBucket } from "../support/token-bucket.ts";
import type { TournamentStore } from "./store.ts";
import type { Watcher } from "./watcher.ts";

/** Each line goes to every watcher, so they share a rate. Entrants have their own, which onlookers cannot use up. */
const SHARED_RATE = { burst: 20, perSecond: 4 };

export type Speaker = "organiser" | "entrant" | "onlooker";

/** A tournament's last chat lines. They are stored, and every node sends them on as it reads them, so all see one order. */
export class TournamentChat {
  #lines: readonly ChatLine[] = [];
  #read: Pick<TournamentRevisions, "chat" | "chatErasures"> | null = null;
  /** Lines are stored one at a time, since each locks the tournament and holds a connection to the database meanwhile. */
  #stored: Promise<unknown> = Promise.resolve();
  readonly #rates: Readonly<Partial<Record<Speaker, TokenBucket>>>;

  constructor(
    private readonly code: string,
    private readonly watchers: ReadonlySet<Watcher>,
    private readonly store: TournamentStore,
    clock: Clock,
  ) {
    this.#rates = { entrant: TokenBucket.at(clock, SHARED_RATE), onlooker: TokenBucket.at(clock, SHARED_RATE) };
  }

  /** The text is clean, and within its speaker's own rate. */
  async say({ id, name, person, profile, bot }: Client, as: Speaker, text: string): Promise<void> {
    if (this.#rates[as]?.take() === false) throw new Refusal("chat_too_fast");
    const from = { id, name, person, bot: bot || undefined, guest: (!bot && profile === null) || undefined };
    const storing = this.#stored.then(() => this.store.write("addTournamentChat", this.code, { from, text }, profile));
    this.#stored = storing.catch(() => {});
    await storing;
  }

  isBehind({ chat, chatErasures }: TournamentRevisions): boolean {
    return chat !== this.#read?.chat || chatErasures !== this.#read.chatErasures;
  }

  async catchUp({ chat, chatErasures }: TournamentRevisions): Promise<void> {
    const isComplete = chatErasures !== this.#read?.chatErasures;
    const after = isComplete ? 0 : (this.#read?.chat ?? 0);
    const stored = chat > after ? await this.store.read("tournamentChat", this.code, after) : [];
    // A line that was said since the revisions were read comes with the next.
    const lines = stored.filter(({ number }) => number <= chat);
    this.#read = { chat, chatErasures };
    this.#lines = [...(isComplete ? [] : this.#lines), ...lines].slice(-KEPT_CHAT_LINES);
    const clients = Array.from(this.watchers, ({ client }) => client);
    if (isComplete) this.sendAll(...clients);
    else if (lines.length > 0) this.#send(clients, { lines });
  }

  sendAll(...clients: Client[]): void {
    if (this.#read?.chat) this.#send(clients, { lines: [...this.#lines], complete: true });
  }

  #send(clients: readonly Client[], content: { lines: ChatLine[]; complete?: boolean }): void {
    const text = encode({ type: "tournamentChat", code: this.code, ...content });
    for (const { quiet, connection } of clients) if (!quiet) connection.send(text);
  }
}
