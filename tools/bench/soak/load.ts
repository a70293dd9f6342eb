import { setTimeout as sleep } from "node:timers/promises";
import { itemAt } from "@wellduel/engine";
import { playDuel } from "./duel.ts";
import { playField } from "./field.ts";
import { playTournament } from "./tournament.ts";

/** The seats of each room of many that is kept going. */
const FIELDS = [8, 20, 32];
const START_GAP_MS = 100;
const RETRY_MS = 20_000;

/** Keeps some games of one kind going, and counts them. */
class Games {
  tried = 0;
  /** Such as those that the server refused because the machine was busy. */
  notBegun = 0;
  ended = 0;

  /** `play` rejects if the game cannot begin, and gives whether it ended. `lane` tells apart those that are on at once. */
  constructor(
    readonly name: string,
    private readonly atOnce: number,
    private readonly play: (id: number, lane: number) => Promise<boolean>,
  ) {}

  /** Those that are on at that time are played out. */
  async keepUpUntil(endMs: number): Promise<void> {
    const lanes = Array.from({ length: this.atOnce }, async (_, lane) => {
      for (await sleep(lane * START_GAP_MS); performance.now() < endMs; ) await this.#playOne(lane);
    });
    await Promise.all(lanes);
  }

  /** A failure is counted, and the run goes on, so that it still gives its figures. */
  async #playOne(lane: number): Promise<void> {
    const id = this.tried++;
    try {
      if (await this.play(id, lane)) this.ended++;
      else console.error(`Number ${id} of the ${this.name} did not end.`);
    } catch (error) {
      this.notBegun++;
      console.error(`Number ${id} of the ${this.name} could not begin. ${error}`);
      await sleep(RETRY_MS);
    }
  }
}

export function loadFor(url: string, duels: number): Games[] {
  return [
    new Games("duels", duels, (id) => playDuel(url, id)),
    new Games("matches of many seats", FIELDS.length, (_, lane) => playField(url, itemAt(FIELDS, lane))),
    new Games("tournaments", 1, (id) => playTournament(url, id)),
  ];
}
