import type { TournamentView } from "@wellduel/protocol";
import { stringify } from "csv-stringify/sync";

type Cell = string | number | undefined;

/**
 * Excel reads UTF-8 only after a byte order mark. Text that starts like a formula gets an apostrophe before it, and all
 * text is quoted, since some programs also split at a semicolon.
 */
function csvOf(columns: string[], rows: Cell[][]): string {
  const safe = { escape_formulas: true, quoted_string: true };
  return stringify([columns, ...rows], { bom: true, record_delimiter: "windows", ...safe });
}

/** Every entrant: those who are still in, and then the others by place. */
export function standingsCsv({ entrants, pairings }: TournamentView): string {
  const seeded = entrants.map((entrant, index) => ({ ...entrant, seed: pairings.length > 0 ? index + 1 : undefined }));
  const rows = seeded
    .sort((a, b) => (a.place ?? 0) - (b.place ?? 0))
    .map(({ place, name, seed, wins, losses, gameWins, gameLosses, withdrawn, botLevel, id }) => [
      ...[place, name, seed, wins, losses, gameWins, gameLosses],
      ...[withdrawn ? 1 : 0, botLevel, id],
    ]);
  return csvOf("place name seed wins losses game_wins game_losses withdrawn bot_level id".split(" "), rows);
}

/** A score has two columns, since a spreadsheet would take 2-1 for a date. */
export function pairingsCsv({ entrants, pairings }: TournamentView): string {
  const nameOf = (player: number | null | undefined) => entrants[player ?? -1]?.name;
  const rows = pairings.map(({ bracket, round, players, wins, winner, status, reason, firstTo }, index) => [
    ...[index, bracket, round, ...players.map(nameOf), ...wins],
    ...[nameOf(winner), status, reason, firstTo],
  ]);
  return csvOf("pairing bracket round player_1 player_2 wins_1 wins_2 winner status reason first_to".split(" "), rows);
}
