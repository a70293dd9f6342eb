import { GOALS, isRace } from "@wellduel/engine";
import { type Best, FIGURES_MATCHES, type Outcomes, type ProfileFigures } from "@wellduel/protocol";
import type { Text } from "../i18n/english.ts";
import { modeText } from "../i18n/names.ts";
import { dateText, stopwatchText } from "../i18n/numbers.ts";
import type { ProfileText } from "../i18n/profile-texts.ts";
import type { Chart } from "./chart.ts";
import { action } from "./controls.ts";
import type { ListRow, Total } from "./list-parts.ts";
import type { Parts } from "./parts.ts";
import { PACE_TEXT, paceChart, ratingValueText } from "./profile-charts.ts";

const MEASURES = ["piecesPerSecond", "attackPerMinute"] as const;

const duelsIn = ({ won, lost, drawn }: Outcomes) => won + lost + drawn;

function outcomesText(words: ProfileText, { won, lost, drawn }: Outcomes): string {
  return words.wonAndLost(won, lost) + (drawn > 0 ? ` ${words.drawn(drawn)}` : "");
}

/** The wins are the profile's, as in every other total. */
function againstYouTotal(words: ProfileText, outcomes: Outcomes): Total {
  const { won, lost } = outcomes;
  const label = words.againstYou;
  if (duelsIn(outcomes) === 0) return { label, value: words.notMet, detail: "" };
  const detail = won === lost ? words.level : won < lost ? words.youLead : words.youTrail;
  return { label, value: outcomesText(words, outcomes), detail };
}

/** A kind of game that was never played is left out. */
export function resultTotals(words: ProfileText, figures: ProfileFigures): Total[] {
  const { againstYou, manySeats, solo } = figures;
  const duels = (["people", "rated", "bots"] as const)
    .filter((kind) => duelsIn(figures[kind]) > 0)
    .map((kind) => ({
      label: words[kind],
      value: outcomesText(words, figures[kind]),
      detail: words.shareWon(Math.round((100 * figures[kind].won) / duelsIn(figures[kind]))),
    }));
  const ofMany = { label: words.manySeats, value: words.played(manySeats.played), detail: words.won(manySeats.won) };
  return [
    ...(againstYou ? [againstYouTotal(words, againstYou)] : []),
    ...duels,
    ...(manySeats.played > 0 ? [ofMany] : []),
    ...(solo.played > 0 ? [{ label: words.solo, value: words.played(solo.played), detail: "" }] : []),
  ];
}

/** Against people. Until those duels make a chart, it is against bots if there are more of them, and says so. */
export function paceFigures(
  text: Text,
  words: ProfileText,
  { pace: { people, bots } }: ProfileFigures,
): { readonly totals: Total[]; readonly charts: Chart[] } {
  const isOfBots = people.points.length < 2 && bots.points.length > people.points.length;
  const { points, recent } = isOfBots ? bots : people;
  if (!recent) return { totals: [], charts: [] };
  const detail = (isOfBots ? words.lastBotDuels : words.lastDuels)(recent.duels);
  return {
    totals: MEASURES.map((measure) => ({
      label: text.result[measure],
      value: PACE_TEXT[measure](recent[measure]),
      detail,
    })),
    charts: MEASURES.flatMap((measure) => {
      const label = text.result[measure];
      return paceChart(isOfBots ? words.againstBots(label) : label, points, measure);
    }),
  };
}

/** Each row has a date, what was best and its value, and opens the replay of its match. */
export function bestRows(parts: Parts<"replays">, words: ProfileText, { bests, records }: ProfileFigures): ListRow[] {
  const { text, replays } = parts;
  function row(id: string, label: string, best: Best | undefined, write: (value: number) => string): ListRow[] {
    if (!best) return [];
    const open = action(`best-${id}`, text.replay.title, () => replays.open(best.match));
    return [{ cells: [dateText(best.endedMs), label, write(best.value)], open }];
  }
  return [
    ...row("rating", words.bests.rating, bests.rating, ratingValueText),
    ...row("winStreak", words.bests.winStreak, bests.winStreak, String),
    ...MEASURES.flatMap((measure) => row(measure, words.bests[measure], bests[measure], PACE_TEXT[measure])),
    ...records.flatMap(({ mode, goal, ...best }) =>
      row(mode + (goal ?? ""), modeText(text, { mode, goal }), best, isRace(GOALS[mode]) ? stopwatchText : String),
    ),
  ];
}

/** Says which matches the figures leave out, if any may be. */
export function coverageNote(words: ProfileText, { more, againstYou }: ProfileFigures, isOwn: boolean): string {
  const privacy = againstYou ? words.publicOrYours : words.publicOnly;
  return [...(more ? [words.latest(FIGURES_MATCHES)] : []), ...(isOwn ? [] : [privacy])].join(" ");
}
