import { type Cancel, Refusal } from "@wellduel/protocol";

interface BotStarter {
  nameOf(level: number): string;
  /** The bot connects later, as an ordinary client, and reclaims the seat that has this token. */
  start(level: number, token: string): Cancel;
}

/** The room that some of the server's bots are in. */
export interface BotHolder {
  /** How much its bots would be missed: someone is connected, or a player may yet come back, or neither. */
  readonly interest: "present" | "seatKept" | "none";
  /** Stops its bots. */
  evict(): void;
}

interface RunningBot {
  readonly holder: BotHolder;
  readonly address: string | undefined;
}

/** Keeps a server's bots within their limit, and each address within its share of them. */
export class BotPool {
  readonly #running = new Set<RunningBot>();
  readonly #most: number;
  readonly #mostPerAddress: number;

  constructor(
    private readonly starter: BotStarter | undefined,
    { most, share }: { readonly most: number; readonly share: number },
  ) {
    this.#most = starter ? most : 0;
    this.#mostPerAddress = Math.ceil(this.#most * share);
  }

  /** Throws a refusal unless this address can have so many more. Bots that nobody watches are stopped if need be. */
  ensureCapacity(count: number, address: string): void {
    if (count === 0) return;
    const max = this.#mostPerAddress;
    const own = (bot: RunningBot) => bot.address === address;
    if (max < this.#most && !this.#keepTo(max - count, own)) throw new Refusal("address_bot_limit", { max });
    if (!this.#keepTo(this.#most - count, () => true)) throw new Refusal("too_many_bots", { max: this.#most });
  }

  /** Throws a refusal unless one address could have so many at once, were no other running. */
  checkCouldRun(count: number): void {
    if (count > this.#mostPerAddress) throw new Refusal("too_many_bots", { max: this.#mostPerAddress });
  }

  nameOf(level: number): string {
    return this.starter?.nameOf(level) ?? "";
  }

  start(level: number, token: string, bot: RunningBot): Cancel {
    const stop = this.starter?.start(level, token);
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
      if (counted().length > most) holder.evict();
    return true;
  }
}
