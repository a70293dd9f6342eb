import { GOALS, isRace } from "@wellduel/engine";
import type { MatchSummary } from "@wellduel/protocol";
import type { Text } from "../i18n/english.ts";
import { modeText, nameText } from "../i18n/names.ts";
import { dateText, ratingText, stopwatchText } from "../i18n/numbers.ts";
import { PAGE_TEXTS } from "../i18n/page-texts.ts";

type Player = MatchSummary["players"][number];
type Description = readonly [game: string, outcome: string];

function solo(text: Text, { reason, mode, goal, frames }: MatchSummary, own: Player | undefined): Description {
  const time = reason === "goal" ? stopwatchText(frames) : PAGE_TEXTS[text.locale].lists.unfinished;
  return [modeText(text, { mode, goal }), isRace(GOALS[mode]) ? time : String(own?.score ?? 0)];
}

function duel(text: Text, { players, winner, reason, series }: MatchSummary, seat: number): Description {
  const undecided = reason === "topout" || reason === "time" ? text.result.draw : text.result.none;
  const outcome =
    winner === null
      ? undecided
      : winner === seat
        ? PAGE_TEXTS[text.locale].lists.won
        : PAGE_TEXTS[text.locale].lists.lost;
  // After a game of a series, its score, with one's own wins first.
  const score = series && series.firstTo > 1 ? ` ${series.wins[seat] ?? 0}–${series.wins[1 - seat] ?? 0}` : "";
  return [nameText(text, players[1 - seat]), outcome + score];
}

function manySeats(text: Text, { players, mode, reason }: MatchSummary, own: Player | undefined): Description {
  const { field } = text;
  const { lists } = PAGE_TEXTS[text.locale];
  const goal = GOALS[mode].lines;
  // One's own team comes first.
  const teams = [...new Set([own, ...players].flatMap((player) => player?.team ?? []))];
  const sizes = teams.map((team) => players.filter((player) => player.team === team).length);
  const race =
    own && goal !== null && own.lines >= goal ? `${field.race} · ${stopwatchText(own.frames ?? 0)}` : field.race;
  const game = teams.length > 0 ? lists.teams(sizes.join(lists.against)) : goal === null ? lists.freeForAll : race;
  if (own?.place === undefined || reason === "abandoned" || reason === "error") return [game, text.result.none];
  return [game, lists.placed(own.place, teams.length || players.length)];
}

/** A row of a profile's history: the date, the game, how it went for that profile, and its rating. */
export function historyCells(text: Text, id: string | null, match: MatchSummary): string[] {
  const index = match.players.findIndex(({ profile }) => profile === id);
  const own = match.players[index];
  const [game, outcome] = match.seats
    ? manySeats(text, match, own)
    : match.players.length > 1
      ? duel(text, match, index)
      : solo(text, match, own);
  const rating = own?.rating ? ratingText(own.rating) : "";
  const preset = text.rules[match.rules];
  const rules = match.custom ? PAGE_TEXTS[text.locale].lists.custom(preset) : preset;
  return [dateText(match.endedMs), `${rules} · ${game}`, outcome, rating];
}
