import type { Finding } from "../analysis/analyst.ts";
import { ANALYSIS_TEXTS, reasonText } from "../i18n/analysis-texts.ts";
import type { Text } from "../i18n/english.ts";
import { clockText } from "../i18n/numbers.ts";
import { REVIEW_TEXTS } from "../i18n/review-texts.ts";
import { action } from "../screens/controls.ts";
import type { Parts } from "../screens/parts.ts";
import { replayedPlayer } from "../screens/replay-field.ts";
import type { ReviewPane } from "../screens/review-pane.ts";
import type { Skin } from "../screens/skins.ts";
import { memoize } from "../state/memoize.ts";
import { comparisonOf, type Shown } from "./comparison.ts";
import type { Review } from "./review.ts";
import type { Reviews } from "./reviews.ts";
import { boardChoice, ownSeatsIn } from "./seats.ts";

/** The same object for as long as it looks the same, so that it is painted once. */
const cachedComparison = memoize((_: Finding, shown: Shown) => Object.values(shown), comparisonOf);

function statusText({ locale }: Text, { status, percent, progress }: Review): string {
  const words = REVIEW_TEXTS[locale];
  const { placements, judged, mistakes } = progress;
  if (status === "running") return words.progress(percent);
  if (status === "stopped") return words.stopped(percent);
  if (status !== "finished") return ANALYSIS_TEXTS[locale].failures[status];
  if (placements === 0) return words.noPlacements;
  return mistakes === 0 ? words.nothing(judged) : words.summary(mistakes, judged);
}

/** Null while no review is open. */
export function reviewPane(parts: Parts<"client" | "account">, reviews: Reviews, skin: Skin): ReviewPane | null {
  const { text } = parts;
  const { current, seat, finding, playback, isAtRest } = reviews;
  if (!current || seat === null) return null;
  const words = REVIEW_TEXTS[text.locale];
  const { status, findings } = current;
  const isOwn = ownSeatsIn(parts, playback).includes(seat);
  const rankOf = (each: Finding) => findings.indexOf(each) + 1;
  const toggle = action("toggleReview", status === "running" ? words.stop : words.again, () => reviews.toggle());
  return {
    title: `${text.replay.review} · ${replayedPlayer(text, playback, seat).name}`,
    board: boardChoice(parts, playback, seat, (chosen) => reviews.chooseBoard(chosen)),
    status: statusText(text, current),
    percent: status === "running" ? current.percent : null,
    control: status === "finished" ? null : toggle,
    findingsLabel: words.findings,
    findings: findings.map((each) => ({
      rank: rankOf(each),
      frame: each.frame,
      time: clockText(each.frame),
      reason: reasonText(text.locale, each.reason),
      cost: `−${each.cost.toFixed(1)}`,
      isChosen: each === finding,
      choose: () => reviews.choose(each),
    })),
    isAtRest,
    comparison:
      finding && isAtRest
        ? cachedComparison(finding, { text, rules: playback.match.rules, skin, rank: rankOf(finding), isOwn })
        : null,
  };
}
