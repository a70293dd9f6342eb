import type { Pace, ProfileDetail, ProfileFigures } from "@wellduel/protocol";
import { dateText } from "../i18n/numbers.ts";
import type { ProfileText } from "../i18n/profile-texts.ts";
import type { Chart } from "./chart.ts";

interface Entry {
  readonly label: string;
  readonly value: number;
}

/** The entries are evenly spaced: on an axis of time, an evening's matches would be one upright line. */
function chartOf(title: string, entries: readonly Entry[], yText: Chart["yText"]): Chart[] {
  if (entries.length < 2) return [];
  const points = entries.map(({ value }, x) => ({ x, y: value }));
  return [{ title, series: [{ name: title, points }], xText: (x) => entries[Math.round(x)]?.label ?? "", yText }];
}

/** Writes like `2026-12-25`, or like `12-25 19:30` if all of these are of one day. */
function timeWriter(times: readonly { readonly endedMs: number }[]): (ms: number) => string {
  const isOneDay = new Set(times.map(({ endedMs }) => dateText(endedMs))).size === 1;
  return isOneDay
    ? (ms) => `${dateText(ms).slice("2026-".length)} ${new Date(ms).toTimeString().slice(0, 5)}`
    : dateText;
}

export const ratingValueText = (rating: number) => String(Math.round(rating));
export const PACE_TEXT = {
  piecesPerSecond: (value: number) => value.toFixed(2),
  attackPerMinute: (value: number) => value.toFixed(1),
};

/** None, or one. Without dated ratings, it has the profile's last ones by number. */
export function ratingChart(
  title: string,
  words: ProfileText,
  { rating, ratings, ratedMatches }: ProfileDetail,
  dated: ProfileFigures["ratings"] = [],
): Chart[] {
  const last = dated.at(-1);
  if (!last || rating === null) {
    const first = ratedMatches - ratings.length + 1;
    const numbered = ratings.map((value, index) => ({ label: words.ratedMatch(first + index), value }));
    return chartOf(title, numbered, ratingValueText);
  }
  const write = timeWriter(dated);
  const entries = dated.map(({ endedMs, rating: value }) => ({ label: write(endedMs), value }));
  // A private match may have changed it since.
  if (Math.abs(last.rating - rating) >= 0.5) entries.push({ label: words.now, value: rating });
  return chartOf(title, entries, ratingValueText);
}

/** None, or one. */
export function paceChart(title: string, points: readonly Pace[], measure: keyof typeof PACE_TEXT): Chart[] {
  const write = timeWriter(points);
  const entries = points.map((point) => ({ label: write(point.endedMs), value: point[measure] }));
  return chartOf(title, entries, PACE_TEXT[measure]);
}
