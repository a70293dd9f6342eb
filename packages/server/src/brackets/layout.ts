import { itemAt } from "@wellduel/engine";
import type { PairingSource, TournamentSettings } from "@wellduel/protocol";
import { BracketsManager } from "brackets-manager";
import { InMemoryDatabase } from "brackets-memory-db";
import type { StoredPairing } from "./state.ts";

/** A pairing's place in a tournament. It is stored, so a tournament does not depend on the library's version. */
export type Position = Pick<StoredPairing, "bracket" | "round" | "sources">;

const STAGE_TYPES = { single: "single_elimination", double: "double_elimination", roundRobin: "round_robin" } as const;

const winnerOf = (index: number): PairingSource => ({ from: "winner", index });
const loserOf = (index: number): PairingSource => ({ from: "loser", index });

/** The library's matches, by bracket and then by round. Entrants are numbered by seed, from 0. */
async function createMatches(format: TournamentSettings["format"], size: number) {
  const database = new InMemoryDatabase();
  const manager = new BracketsManager(database);
  const seeding = Array.from({ length: size }, (_, seed) => String(seed));
  const settings = format === "roundRobin" ? { groupCount: 1 } : {};
  const stage = await manager.create.stage({
    tournamentId: 0,
    name: format,
    type: STAGE_TYPES[format],
    seeding,
    settings,
  });
  const { group, round, match } = await manager.get.stageData(stage.id);
  return group.map((bracket) =>
    round
      .filter(({ group_id }) => group_id === bracket.id)
      .map(({ id }) => match.filter(({ round_id }) => round_id === id)),
  );
}

/** A bracket has a power of two of seeds. Those beyond the entrants are byes, and fall to the best seeds. */
export async function layOut(
  { format, thirdPlace }: Pick<TournamentSettings, "format" | "thirdPlace">,
  entrants: number,
): Promise<Position[]> {
  const size = format === "roundRobin" ? entrants : 2 ** Math.ceil(Math.log2(entrants));
  const [mainRounds = [], loserRounds = []] = await createMatches(format, size);
  const positions: Position[] = [];
  const add = (bracket: Position["bracket"], round: number, first: PairingSource, second: PairingSource) =>
    positions.push({ bracket, round, sources: [first, second] }) - 1;

  /** Each side is a `source` where the library names one, and otherwise the next winner of the round before. */
  function addRounds(
    bracket: Position["bracket"],
    rounds: typeof mainRounds,
    source: (side: { id: unknown; position?: number | undefined }, round: number) => PairingSource | undefined,
  ): number[][] {
    const added: number[][] = [];
    for (const [index, matches] of rounds.entries()) {
      const [round, before] = [index + 1, added.at(-1) ?? []];
      let taken = 0;
      const sourceOf = (side: Parameters<typeof source>[0] | null) =>
        (side && source(side, round)) ?? winnerOf(itemAt(before, taken++));
      added.push(
        matches.map(({ opponent1, opponent2 }) => add(bracket, round, sourceOf(opponent1), sourceOf(opponent2))),
      );
    }
    return added;
  }

  const main = addRounds("main", mainRounds, ({ id }) =>
    typeof id === "number" ? { from: "seed", index: id } : undefined,
  );
  const lastOfMain = positions.length - 1;
  if (format === "single" && thirdPlace && entrants >= 4)
    add("third", 1, loserOf(lastOfMain - 2), loserOf(lastOfMain - 1));
  if (format === "double") {
    // The losers of the first round meet each other, and those of each later one join in every second round.
    const losers = addRounds("losers", loserRounds, ({ position }, round) =>
      position ? loserOf(itemAt(itemAt(main, Math.floor(round / 2)), position - 1)) : undefined,
    );
    const challenger = losers.length > 0 ? winnerOf(positions.length - 1) : loserOf(lastOfMain);
    const final = add("final", 1, winnerOf(lastOfMain), challenger);
    add("final", 2, loserOf(final), winnerOf(final));
  }
  return positions;
}
