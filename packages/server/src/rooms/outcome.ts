import { figuresOf, hasManySeats, type Match, type Result, type Rules } from "@wellduel/engine";
import {
  type MatchResult,
  MOST_DRAWS,
  MOST_PLAYERS_WITH_FIGURES,
  NO_HANDICAP,
  type SeriesScore,
} from "@wellduel/protocol";
import type { Entrant, RoundSnapshot } from "../journal/snapshot.ts";
import type { Roster } from "./roster.ts";
import type { RoomSetup } from "./setup.ts";

/** By seat: its team, or its own number, or null if nobody plays there. */
export function sidesOf({ seats }: RoomSetup, entrants: readonly Entrant[]): Rules["sides"] {
  const sides = new Array<number | null>(seats).fill(null);
  for (const [index, { seat = index, team }] of entrants.entries()) sides[seat] = team ?? seat;
  return sides;
}

/** Adds a win for each seat of the winning side, and for its team. Returns whether that takes the series. */
export function countWin(
  roster: Pick<Roster, "wins" | "teamWins" | "setWins">,
  { settings: { firstTo, teams = 0 } }: RoomSetup,
  { rules: { sides } }: Match,
  winner: number | null,
): boolean {
  const side = winner === null ? null : (sides[winner] ?? null);
  if (side === null) return false;
  const wins = roster.wins.map((count, seat) => count + Number(sides[seat] === side));
  const teamWins = Array.from({ length: teams }, (_, team) => (roster.teamWins[team] ?? 0) + Number(team === side));
  roster.setWins(wins, teamWins);
  return firstTo > 0 && ((teams > 0 ? teamWins : wins)[side] ?? 0) >= firstTo;
}

/** For a series that the server runs. `wins` includes this game's. */
export function seriesAfter(
  { winner, reason }: Result,
  { firstTo, game, wins }: Pick<SeriesScore, "firstTo" | "game" | "wins">,
  { leaderWinsAfterDraws = true } = {},
): SeriesScore {
  const [first = 0, second = 0] = wins;
  const score = { firstTo, game, wins };
  if (reason === "abandoned" || reason === "error") return { ...score, isOver: true, winner: null };
  if (winner !== null && (reason === "forfeit" || reason === "disconnect")) return { ...score, isOver: true, winner };
  // Two who have both walked away would otherwise go on drawing for ever.
  const isWon = Math.max(first, second) >= firstTo;
  const isOver = isWon || game - first - second >= MOST_DRAWS;
  const hasWinner = isWon || (isOver && leaderWinsAfterDraws && first !== second);
  return { ...score, isOver, winner: hasWinner ? Number(second > first) : null };
}

export function resultOf(
  match: Match,
  saved: RoundSnapshot,
  { winner, reason }: Result,
  { hasWonEnough, series }: { readonly hasWonEnough: boolean; readonly series: SeriesScore | undefined },
): MatchResult {
  const { playing } = match.standings;
  const isMany = hasManySeats(match.rules.seats);
  const lasted = playing.map(({ end, frame }) => end?.frame ?? frame);
  // A duel is over at its first end, however far the other board has got.
  const frames = isMany ? Math.max(...lasted) : Math.min(...lasted);
  const players = playing.map(({ seat, pieces, lines, attack, score, standing: { place, knockouts } }, index) => {
    const { name = "", bot, guest, team } = saved.entrants[index] ?? {};
    const percent = match.rules.garbagePercent[seat];
    const ofMany = isMany && { seat, place: place ?? undefined, team, knockouts, frames: lasted[index] };
    return {
      name,
      bot,
      guest,
      pieces,
      lines,
      attack,
      score,
      garbagePercent: percent === NO_HANDICAP ? undefined : percent,
      figures: figuresOf(match, seat, frames),
      ...ofMany,
    };
  });
  const seriesWon = series ? winner !== null && series.winner === winner : hasWonEnough;
  return { winner, reason, match: saved.match, frames, seriesWon, series, players, places: match.places };
}

function figuresFor(features: readonly string[], figures: MatchResult["players"][number]["figures"]) {
  if (features.includes("practice")) return figures;
  return figures && features.includes("customRules") ? { ...figures, faults: undefined } : undefined;
}

/** The result without what needs another feature than these, or would make a large one too long. */
export function resultFor(features: readonly string[], result: MatchResult): MatchResult {
  const hasFigures = result.players.length <= MOST_PLAYERS_WITH_FIGURES;
  return {
    ...result,
    players: result.players.map((player) => ({
      ...player,
      figures: hasFigures ? figuresFor(features, player.figures) : undefined,
    })),
    places: features.includes("manySeats") ? result.places : undefined,
  };
}

/** What `resultFor` leaves out of this seat's row for its length alone. */
export function ownFiguresIn({ players }: MatchResult, features: readonly string[], seat: number | undefined) {
  const isLeftOut = players.length > MOST_PLAYERS_WITH_FIGURES;
  return isLeftOut ? figuresFor(features, players.find((player) => player.seat === seat)?.figures) : undefined;
}
