import type { TournamentView } from "@wellduel/protocol";
import * as z from "zod/mini";
import type { StoredRecord } from "../state/store.ts";

/** A connection can watch four, and the open page and the room may each need one. */
const MOST_KEPT = 2;
const savedCodes = z.array(z.string());

/**
 * The live tournaments that the player has entered on this server. They are watched whatever is on screen, and after a
 * reload, so that no call is missed. A league is left out: opening the game is not an offer to play in it.
 */
export class EnteredTournaments {
  #codes: readonly string[];

  constructor(
    private readonly record: StoredRecord,
    private readonly serverUrl: string,
  ) {
    this.#codes = this.#read();
  }

  get codes(): readonly string[] {
    return this.#codes;
  }

  follow({ code, phase, settings, entrants }: TournamentView, ownId: string): void {
    const isIn = entrants.some(({ id, withdrawn }) => id === ownId && !withdrawn);
    this.set(code, isIn && phase !== "over" && settings.pace === "live");
  }

  /** Reads first, since another window may have entered one. */
  set(code: string, isKept: boolean): void {
    if (this.#codes.includes(code) === isKept) return;
    const others = this.#read().filter((each) => each !== code);
    this.#codes = (isKept ? [code, ...others] : others).slice(0, MOST_KEPT);
    this.record.update({ [this.serverUrl]: this.#codes });
  }

  #read(): string[] {
    return savedCodes.safeParse(this.record.read()[this.serverUrl]).data?.slice(0, MOST_KEPT) ?? [];
  }
}
