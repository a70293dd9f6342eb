import { isDeepStrictEqual } from "node:util";
import { DELETED_NAME, FRAME_MS, type TournamentAct, type TournamentView } from "@wellduel/protocol";
import { Recount } from "./recount.ts";
import type { StoredGame } from "./stored-games.ts";

/** What decides pairings, and is neither a match nor a listed act. */
export type Default = { readonly atMs: number } & (
  | { readonly kind: "absence"; readonly pairing: number; readonly winner: number | null }
  | { readonly kind: "withdrawal"; readonly entrant: number }
);

interface Evidence {
  readonly games: readonly StoredGame[];
  /** What the players were told is stored: see `Player.results`. */
  readonly announced: readonly string[];
  readonly defaults?: readonly Default[];
}

function countGame(recount: Recount, { entrants }: TournamentView, game: StoredGame): string[] {
  const { id, pairing, profiles, winner, reason } = game;
  const due = recount.pairings[pairing ?? -1];
  if (pairing === null || !due) return [`match ${id} belongs to no pairing`];
  // A room that is given up, as after an award, stores the game that it stops.
  if (reason === "abandoned") return [];
  if (due.winner !== undefined) return [`pairing ${pairing} was played on after it was decided`];
  const expected = due.players.map((player) => entrants[player ?? -1]);
  if (
    !expected.every(
      (each, seat) => profiles[seat] === (each?.botLevel || each?.name === DELETED_NAME ? null : each?.id),
    )
  )
    return [`pairing ${pairing} was played by the wrong people`];
  if (winner !== null) recount.game(pairing, winner, reason === "forfeit" || reason === "disconnect");
  return [];
}

function countAct(
  recount: Recount,
  { entrants }: TournamentView,
  { kind, pairing = -1, entrant, wins }: TournamentAct,
) {
  const index = entrants.findIndex(({ id }) => id === entrant?.id);
  if (kind === "award") recount.award(pairing, index);
  if (kind === "withdraw") recount.withdraw(index);
  if (kind === "correct" || kind === "replay") recount.correct(pairing, wins ?? [0, 0]);
}

/** Whether the pairings were those of the format: everyone met everyone, or all but one lost once or twice. */
function hasFormatsShape(recount: Recount, { entrants, settings }: TournamentView): boolean {
  const played = entrants.map((_, entrant) => recount.playedBy(entrant).filter(({ bracket }) => bracket !== "third"));
  const { length } = entrants;
  if (settings.format === "roundRobin")
    return played.every(
      (own) => own.length === length - 1 && new Set(own.flatMap((each) => each.players)).size === length,
    );
  const lives = settings.format === "double" ? 2 : 1;
  const losses = played.map((own, entrant) => own.filter(({ winner }) => winner !== entrant).length);
  return Math.max(...losses) === lives && losses.filter((count) => count < lives).length === 1;
}

function overlaps(games: readonly StoredGame[]): string[] {
  const freeFromMs = new Map<string, number>();
  return games.flatMap(({ id, atMs, frames, profiles }) =>
    profiles.flatMap((profile) => {
      if (profile === null) return [];
      const wasBusy = atMs - frames * FRAME_MS < (freeFromMs.get(profile) ?? Number.NEGATIVE_INFINITY);
      freeFromMs.set(profile, atMs);
      return wasBusy ? `a player of match ${id} was in another at the time` : [];
    }),
  );
}

/** Works a finished tournament out again from its stored matches and listed acts, and gives whatever does not agree. */
export function audit(view: TournamentView, { games, announced, defaults = [] }: Evidence): string[] {
  const recount = new Recount(view);
  const problems = overlaps(games);
  for (const event of [...games, ...defaults, ...view.acts].sort((a, b) => a.atMs - b.atMs)) {
    if (!("kind" in event)) problems.push(...countGame(recount, view, event));
    else if (event.kind === "absence") recount.award(event.pairing, event.winner);
    else if (event.kind === "withdrawal") recount.withdraw(event.entrant);
    else countAct(recount, view, event);
  }
  function compare(subject: string, shown: unknown, counted: unknown): void {
    if (!isDeepStrictEqual(shown, counted))
      problems.push(`${subject} is shown as ${JSON.stringify(shown)}, and counted as ${JSON.stringify(counted)}`);
  }
  for (const [index, { players, wins, winner = null }] of view.pairings.entries()) {
    const own = recount.pairings[index];
    compare(`pairing ${index}`, [players, wins, winner], [own?.players, own?.wins, own?.winner]);
  }
  const { places } = recount;
  for (const [index, { name, place, wins, losses, gameWins, gameLosses }] of view.entrants.entries())
    compare(name, { place, wins, losses, gameWins, gameLosses }, { place: places[index], ...recount.totalsOf(index) });
  if (!hasFormatsShape(recount, view)) problems.push("its pairings are not those of its format");
  const stored = new Set(games.map(({ id, winner, reason }) => `${id} ${winner} ${reason}`));
  return [
    ...problems,
    ...announced.flatMap((each) => (stored.has(each) ? [] : `"${each}" was announced, and not stored`)),
  ];
}
