import { CLEAR_KINDS, type Rules } from "@wellduel/engine";
import type { MatchResult } from "@wellduel/protocol";
import { FIGURE_TEXTS } from "../i18n/figure-texts.ts";
import { clockText, keyRateText, vsText } from "../i18n/numbers.ts";
import type { Chart, ChartPoint } from "./chart.ts";
import type { Parts } from "./parts.ts";

/** More lines could not be told apart in a small chart. */
const MOST_SERIES = 2;

type Row = readonly string[];

/** A result's further figures. Each row is a label, and a value for each name. */
export interface Details {
  readonly names: readonly string[];
  readonly figures: readonly Row[];
  /** The kinds that anyone made. */
  readonly clears: readonly Row[];
  readonly chart: Chart;
  /** For the button that shows them, and for the one that goes back to the main rows. */
  readonly labels: { readonly show: string; readonly hide: string };
}

export interface DetailedPlayer {
  readonly name: string;
  readonly pieces: number;
  readonly lines: number;
  readonly attack: number;
  /** How long their board lasted. */
  readonly frames: number;
  readonly figures: NonNullable<MatchResult["players"][number]["figures"]>;
}

function pointsOf({ figures: { chart }, frames }: DetailedPlayer, total: number): ChartPoint[] {
  const steps = [0, ...chart.totals].map((y, step) => ({ x: step * chart.stepFrames, y }));
  return [...steps.filter(({ x }) => x < frames), { x: frames, y: total }];
}

/** The chart has the first two players. */
export function detailsOf(
  { text }: Parts,
  { sendsGarbage }: Pick<Rules, "sendsGarbage">,
  players: readonly DetailedPlayer[],
): Details {
  const words = FIGURE_TEXTS[text.locale];
  const row = (label: string, value: (player: DetailedPlayer) => string | number) => [
    label,
    ...players.map((player) => String(value(player))),
  ];
  const counted = (name: "sent" | "cancelled" | "received" | "garbageCleared" | "bestCombo" | "bestChain") =>
    row(words[name], ({ figures }) => figures[name]);
  const hasAny = ([, ...values]: Row) => values.some((value) => value !== "0");
  const ofGarbage = [
    row(words.vs, ({ attack, figures, frames }) => vsText(attack, figures.garbageCleared, frames)),
    ...(["sent", "cancelled", "received", "garbageCleared"] as const).map(counted),
  ];
  const charted = sendsGarbage ? "attack" : "lines";
  return {
    names: players.map(({ name }) => name),
    figures: [
      ...(sendsGarbage ? ofGarbage : []),
      row(words.kpp, ({ figures, pieces }) => keyRateText(figures.keys, pieces)),
      ...(players.every(({ figures }) => figures.faults !== undefined)
        ? [row(words.faults, ({ figures }) => figures.faults ?? 0)]
        : []),
      ...[counted("bestCombo"), counted("bestChain")].filter(hasAny),
    ],
    clears: CLEAR_KINDS.map((kind) => row(words.clears[kind], ({ figures }) => figures.clears[kind] ?? 0)).filter(
      hasAny,
    ),
    chart: {
      title: text.match[charted],
      series: players
        .slice(0, MOST_SERIES)
        .map((player) => ({ name: player.name, points: pointsOf(player, player[charted]) })),
      startsAtZero: true,
      xText: clockText,
      yText: (total) => String(Math.round(total)),
    },
    labels: { show: words.details, hide: words.summary },
  };
}
