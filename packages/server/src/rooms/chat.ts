import { type ChatLine, type Clock, encode, Refusal } from "@wellduel/protocol";
import { TokenBucket } from "../connection/token-bucket.ts";
import type { Peer } from "../peer.ts";
import type { Room } from "./room.ts";

const KEPT_LINES = 30;
/** Each line goes to every spectator, so a crowd shares one allowance. It cannot use up the players' own. */
const CROWD = { burst: 20, perSecond: 4 };

/** A room's last lines. They live in memory alone, and go with the room. */
export class Chat {
  #lines: ChatLine[] = [];
  readonly #crowd: TokenBucket;

  constructor(
    private readonly room: Room,
    clock: Clock,
  ) {
    this.#crowd = new TokenBucket(clock, CROWD.burst, CROWD.perSecond);
  }

  /** The text is clean, and within its speaker's own allowance. */
  say(speaker: Peer, text: string): void {
    const { seating, peers } = this.room;
    const seat = seating.of(speaker)?.seats[0] ?? null;
    if (seat === null && !this.#crowd.take()) throw new Refusal("chat_too_fast");
    const line = { number: (this.#lines.at(-1)?.number ?? 0) + 1, from: seating.personOf(speaker), seat, text };
    this.#lines = [...this.#lines.slice(1 - KEPT_LINES), line];
    const message = encode({ type: "chat", lines: [line] });
    for (const peer of peers) if (!peer.quiet) peer.send(message);
  }

  greet(peer: Peer): void {
    if (this.#lines.length > 0 && !peer.quiet) peer.send(encode({ type: "chat", lines: this.#lines, complete: true }));
  }
}
