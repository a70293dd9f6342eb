import { type ChatLine, type Clock, encode, Refusal } from "@wellduel/protocol";
import type { Client } from "../clients/client.ts";
import { TokenBucket } from "../support/token-bucket.ts";
import type { RosterView } from "./roster.ts";

const KEPT_LINES = 30;
/** Each line goes to every spectator, so the spectators share one rate. The players are not held to it. */
const SPECTATORS_RATE = { burst: 20, perSecond: 4 };

/** A room's last chat lines. They are kept only in memory, and go with the room. */
export class Chat {
  #lines: ChatLine[] = [];
  #lastNumber = 0;
  readonly #profileOf = new WeakMap<ChatLine, string | null>();
  readonly #spectatorLines: TokenBucket;

  constructor(
    private readonly roster: Pick<RosterView, "clients" | "playerOf" | "personOf">,
    clock: Clock,
  ) {
    this.#spectatorLines = TokenBucket.at(clock, SPECTATORS_RATE);
  }

  /** The text is clean, and within its speaker's own rate. */
  say(speaker: Client, text: string): void {
    const { roster } = this;
    const seat = roster.playerOf(speaker)?.seats[0] ?? null;
    if (seat === null && !this.#spectatorLines.take()) throw new Refusal("chat_too_fast");
    const line = { number: ++this.#lastNumber, from: roster.personOf(speaker), seat, text };
    this.#profileOf.set(line, speaker.profile);
    this.#lines = [...this.#lines.slice(1 - KEPT_LINES), line];
    const message = encode({ type: "chat", lines: [line] });
    for (const { quiet, connection } of roster.clients) if (!quiet) connection.send(message);
  }

  /** One connection for each person who has a line here, the latest to speak last. */
  speakersAmong(clients: readonly Client[]): Client[] {
    const byPerson = new Map(clients.map((client) => [client.person, client]));
    const latestFirst = this.#lines.flatMap(({ from }) => byPerson.get(from.person ?? "") ?? []).reverse();
    return [...new Set(latestFirst)].reverse();
  }

  /** Those who enter later are not sent its lines. */
  forgetProfile(profile: string): void {
    this.#lines = this.#lines.filter((line) => this.#profileOf.get(line) !== profile);
  }

  sendTo({ quiet, connection }: Client): void {
    if (this.#lines.length > 0 && !quiet) connection.send(encode({ type: "chat", lines: this.#lines, complete: true }));
  }
}
