import { KINDS, type Kind, POSITION_LIMITS } from "@wellduel/engine";
import { charactersOf, printable } from "@wellduel/protocol";
import type { PracticeText } from "../i18n/practice-texts.ts";

/** It is worded when it is drawn, so that it follows a change of language. */
export type Problem = (words: PracticeText) => string;

const kindOf = (letter: string) => KINDS.find((kind) => kind === letter);

/** Reads `TIOSZ`, or `[L]TIOSZ` with a piece to hold. `[]` empties the hold, and without brackets it is not given. */
export function readQueue(typed: string): { queue: string; hold?: Kind | null } | { problem: Problem } {
  // A Chinese input method may write full-width letters, and its own brackets.
  const text = typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[\s,、-]/g, "");
  const [, held, queue = ""] = /^(?:[[【](.?)[\]】])?(.*)$/su.exec(text) ?? [];
  const wrong = charactersOf((held ?? "") + queue).find((letter) => !kindOf(letter));
  if (wrong) return { problem: (words) => words.queue.letter(printable(wrong)) };
  if (queue === "") return { problem: (words) => words.queue.empty };
  if (queue.length > POSITION_LIMITS.queue) return { problem: (words) => words.queue.tooLong(POSITION_LIMITS.queue) };
  return held === undefined ? { queue } : { queue, hold: kindOf(held) ?? null };
}
