import { FRAMES_PER_SECOND, GOALS, itemAt, type Mode, type ResultReason } from "@wellduel/engine";
import type { Best, Outcomes, Pace, PaceHistory, ProfileFigures } from "@wellduel/protocol";

const MOST_RATING_POINTS = 200;
const MOST_PACE_POINTS = 50;
const RECENT_DUELS = 10;
/** A shorter duel says little of a player's pace, and a few fast drops would make it their best. */
const LEAST_PACE_FRAMES = 20 * FRAMES_PER_SECOND;

interface Ending {
  readonly seat: number | null;
  readonly winner: number | null;
  readonly reason: ResultReason;
}

/** A match, from one profile's seat. */
export interface PlayedMatch extends Ending {
  readonly match: string;
  readonly endedMs: number;
  readonly mode: Mode;
  readonly custom: number;
  readonly frames: number;
  readonly seats: number | null;
  readonly place: number | null;
  readonly pieces: number;
  readonly attack: number;
  /** After the last game of a series, which may itself be a draw. */
  readonly seriesWinner: number | null;
  readonly ratingBefore: number | null;
  readonly ratingAfter: number | null;
  /** Null in a solo game. These two mean nothing with many seats. */
  readonly opponentIsBot: number | null;
  readonly opponent: string | null;
}

const isBrokenOff = ({ reason }: Ending) => reason === "abandoned" || reason === "error";

function outcomeOf({ seat, winner, reason }: Ending): keyof Outcomes | null {
  if (winner !== null) return winner === seat ? "won" : "lost";
  return reason === "topout" || reason === "time" ? "drawn" : null;
}

export function outcomesOf(duels: readonly Ending[]): Outcomes {
  const outcomes = { won: 0, lost: 0, drawn: 0 };
  for (const outcome of duels.map(outcomeOf)) if (outcome) outcomes[outcome]++;
  return outcomes;
}

/** At most so many runs of one length, but for the first, which may be shorter. */
function runsOf<Item>(items: readonly Item[], most: number): Item[][] {
  const length = Math.ceil(items.length / most);
  const runs: Item[][] = [];
  for (let end = items.length; end > 0; end -= length) runs.unshift(items.slice(Math.max(0, end - length), end));
  return runs;
}

const lastOf = <Item>(items: readonly Item[]) => itemAt(items, items.length - 1);
const rounded = (value: number) => Math.round(value * 100) / 100;

function paceOf(duels: readonly PlayedMatch[]): Pace {
  const sum = (field: "frames" | "pieces" | "attack") => duels.reduce((total, duel) => total + duel[field], 0);
  const seconds = sum("frames") / FRAMES_PER_SECOND;
  return {
    endedMs: lastOf(duels).endedMs,
    duels: duels.length,
    piecesPerSecond: rounded(sum("pieces") / seconds),
    attackPerMinute: rounded((60 * sum("attack")) / seconds),
  };
}

/** A race sends no garbage, so it would lower the attack. */
function showsPace(duel: PlayedMatch): boolean {
  const isPlayed = duel.frames >= LEAST_PACE_FRAMES && duel.pieces > 0 && !isBrokenOff(duel);
  return isPlayed && !duel.custom && GOALS[duel.mode].lines === null;
}

function paceHistory(duels: readonly PlayedMatch[]): PaceHistory {
  const points = runsOf(duels, MOST_PACE_POINTS).map(paceOf);
  return duels.length > 0 ? { points, recent: paceOf(duels.slice(-RECENT_DUELS)) } : { points };
}

/** The first match to reach the highest value, if that is above 0. `valueFor` is called in order. */
function bestOf(matches: readonly PlayedMatch[], valueFor: (match: PlayedMatch) => number): Best | undefined {
  let best: Best | undefined;
  for (const played of matches) {
    const value = valueFor(played);
    if (value > (best?.value ?? 0)) best = { value, match: played.match, endedMs: played.endedMs };
  }
  return best;
}

/** One win is not a streak. */
function longestStreak(duels: readonly PlayedMatch[]): Best | undefined {
  let wins = 0;
  const counted = duels.filter((duel) => !duel.custom && outcomeOf(duel) !== null);
  return bestOf(counted, (duel) => {
    wins = outcomeOf(duel) === "won" ? wins + 1 : 0;
    return wins > 1 ? wins : 0;
  });
}

/** A win over someone who left before the first piece changes nothing, and is not one of the rated matches. */
const isRated = ({ ratingBefore, ratingAfter, pieces }: PlayedMatch) =>
  ratingAfter !== null && (ratingAfter !== ratingBefore || pieces > 0);

function ratingHistory(rated: readonly PlayedMatch[]): ProfileFigures["ratings"] {
  const [first] = rated;
  if (!first) return [];
  const point = (endedMs: number, rating: number | null) => ({ endedMs, rating: rounded(rating ?? 0) });
  const kept = runsOf(rated, MOST_RATING_POINTS).map(lastOf);
  return [point(first.endedMs, first.ratingBefore), ...kept.map((each) => point(each.endedMs, each.ratingAfter))];
}

/** `seats` is oldest first. It has a match twice if two of the profile's devices played in it. */
export function figuresOfMatches(
  id: string,
  seats: readonly PlayedMatch[],
): Omit<ProfileFigures, "more" | "againstYou" | "records"> {
  const matchesIn = (some: readonly PlayedMatch[]) => new Set(some.map(({ match }) => match)).size;
  const ofMany = seats.filter((each) => each.seats !== null && !isBrokenOff(each));
  const others = seats.filter((each) => each.seats === null && each.opponent !== id);
  const people = others.filter(({ opponentIsBot }) => opponentIsBot === 0);
  const bots = others.filter(({ opponentIsBot }) => opponentIsBot === 1);
  const rated = others.filter(isRated);
  const paced = people.filter(showsPace);
  return {
    matches: matchesIn(seats),
    people: outcomesOf(people),
    bots: outcomesOf(bots),
    rated: outcomesOf(rated.map((each) => ({ ...each, winner: each.seriesWinner ?? each.winner }))),
    manySeats: { played: matchesIn(ofMany), won: matchesIn(ofMany.filter(({ place }) => place === 1)) },
    solo: { played: others.length - people.length - bots.length },
    ratings: ratingHistory(rated),
    pace: { people: paceHistory(paced), bots: paceHistory(bots.filter(showsPace)) },
    bests: {
      rating: bestOf(rated, ({ ratingAfter }) => rounded(ratingAfter ?? 0)),
      winStreak: longestStreak(people),
      piecesPerSecond: bestOf(paced, (duel) => paceOf([duel]).piecesPerSecond),
      attackPerMinute: bestOf(paced, (duel) => paceOf([duel]).attackPerMinute),
    },
  };
}
