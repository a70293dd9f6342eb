import { type Cancel, Refusal } from "@wellduel/protocol";
import type { Wire } from "./connection/line.ts";
import type { Session } from "./connection/session.ts";

export type Connect = (wire: Wire) => Session | null;

/** Makes bots. The server knows nothing of them but this: each is a client that reclaims a seat kept for it. */
export interface BotSupplier {
  nameOf(level: number): string;
  /** It must not connect before it returns. */
  start(level: number, token: string, connect: Connect): Cancel;
}

/** The room that some of the server's bots are in. */
export interface BotHolder {
  /** How much its bots would be missed: someone is connected, or a player may yet come back, or neither. */
  readonly interest: "present" | "seatKept" | "none";
  /** Stops its bots. */
  giveWay(): void;
}

interface RunningBot {
  readonly holder: BotHolder;
  readonly address: string | undefined;
}

/** Keeps a server's bots within their limit, and each address within its share of them. */
export class Stable {
  readonly #running = new Set<RunningBot>();
  readonly #most: number;
  readonly #mostPerAddress: number;

  constructor(
    private readonly supplier: BotSupplier | undefined,
    { most, share }: { readonly most: number; readonly share: number },
    private readonly connect: Connect,
  ) {
    this.#most = supplier ? most : 0;
    this.#mostPerAddress = Math.ceil(this.#most * share);
  }

  /** Throws a refusal unless this address can have so many more. Bots that nobody watches are stopped if need be. */
  makeWay(count: number, address: string): void {
    if (count === 0) return;
    const [max, own] = [this.#mostPerAddress, (bot: RunningBot) => bot.address === address];
    if (max < this.#most && !this.#keepTo(max - count, own)) throw new Refusal("address_bot_limit", { max });
    if (!this.#keepTo(this.#most - count, () => true)) throw new Refusal("too_many_bots", { max: this.#most });
  }

  nameOf(level: number): string {
    return this.supplier?.nameOf(level) ?? "";
  }

  start(level: number, token: string, bot: RunningBot): Cancel {
    const stop = this.supplier?.start(level, token, this.connect);
    this.#running.add(bot);
    return () => {
      this.#running.delete(bot);
      stop?.();
    };
  }

  /** Stops unwatched bots until at most `most` of the counted ones run. If that cannot be, it stops none. */
  #keepTo(most: number, isCounted: (bot: RunningBot) => boolean): boolean {
    const counted = () => [...this.#running].filter(isCounted);
    const withInterest = (level: BotHolder["interest"]) => counted().filter(({ holder }) => holder.interest === level);
    if (withInterest("present").length > most) return false;
    for (const { holder } of [...withInterest("none"), ...withInterest("seatKept")])
      if (counted().length > most) holder.giveWay();
    return true;
  }
}
