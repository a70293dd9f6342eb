import { GOAL_CHOICES, goalOf, RULE_SETS } from "@wellduel/engine";
import { modeText } from "../i18n/names.ts";
import { stopwatchText } from "../i18n/numbers.ts";
import { trainingTextIn } from "../i18n/training-texts.ts";
import { action } from "../screens/controls.ts";
import type { Parts } from "../screens/parts.ts";
import type { Race } from "../screens/practice-screen.ts";

/** Each starts at once, under the rules that the player chose last if those have it. */
export function races({ text, rooms, bests }: Parts<"rooms" | "bests">): Race[] {
  const words = trainingTextIn(text).races;
  return (["sprint", "dig"] as const).flatMap((mode) =>
    GOAL_CHOICES[mode].map((count) => {
      const rules = RULE_SETS[rooms.preferredRules].soloModes.includes(mode) ? rooms.preferredRules : "modern";
      const settings = { mode, level: 1, goal: count === goalOf({ mode }) ? undefined : count };
      const best = bests.of({ rules, settings });
      const start = () => rooms.create({ rules, seats: 1, ready: true, settings });
      return {
        ...action(`${mode}-${count}`, modeText(text, settings), start, words[mode]),
        best: best === null ? words.noBest : text.lobby.best(stopwatchText(best)),
      };
    }),
  );
}
