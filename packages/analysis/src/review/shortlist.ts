import type { Finding, Play } from "./finding.ts";

const MOST_FINDINGS = 8;
/** A mistake's aftermath comes within this many pieces. */
const AFTERMATH_PIECES = 4;
/** One that costs this many times as much as the first is a mistake of its own. */
const WORSE_TIMES = 1.5;

const sharesColumn = (a: Play, b: Play) => a.cells.some(([x]) => b.cells.some(([other]) => other === x));

/** The same chance missed again, or more pieces piled on the same place. */
function isAftermath(first: Finding, later: Finding): boolean {
  if (later.piece - first.piece > AFTERMATH_PIECES || later.cost >= WORSE_TIMES * first.cost) return false;
  const isRepeat = later.reason.code === first.reason.code && later.reason.code !== "madeHole";
  return isRepeat || sharesColumn(first.played, later.played);
}

/** The few that cost most, costliest first. */
export function shortlist(mistakes: readonly Finding[]): Finding[] {
  const kept: Finding[] = [];
  for (const mistake of mistakes.toSorted((a, b) => a.piece - b.piece))
    if (!kept.some((first) => isAftermath(first, mistake))) kept.push(mistake);
  return kept.sort((a, b) => b.cost - a.cost).slice(0, MOST_FINDINGS);
}
