import { practiceTextIn } from "../i18n/practice-texts.ts";
import { type Action, action, type Choice, type Field } from "../screens/controls.ts";
import type { AllParts } from "../screens/parts.ts";
import type { PracticeScreen } from "../screens/practice-screen.ts";

function entries({ text, practice }: AllParts): (Action | Choice)[] {
  const words = practiceTextIn(text);
  return [action("freePlay", words.freePlay, () => practice.loaded?.start({}), words.freePlayHint)];
}

export function practiceScreen(parts: AllParts, fumen: Field, problem: string): PracticeScreen {
  const { text, navigation } = parts;
  return {
    kind: "practice",
    title: text.home.practice,
    entries: entries(parts),
    fumen,
    problem,
    back: action("back", text.back, () => navigation.back()),
  };
}
