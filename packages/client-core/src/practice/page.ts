import { practiceTextIn } from "../i18n/practice-texts.ts";
import { trainingTextIn } from "../i18n/training-texts.ts";
import { type Action, action, type Choice, type Field } from "../screens/controls.ts";
import type { AllParts } from "../screens/parts.ts";
import type { PracticeScreen } from "../screens/practice-screen.ts";
import { races } from "./races.ts";
import { TRAINER } from "./trainer.ts";

function entries({ text, practice, navigation }: AllParts): (Action | Choice)[] {
  const words = practiceTextIn(text);
  const { trainer, lesson } = trainingTextIn(text);
  return [
    action("freePlay", words.freePlay, () => practice.loaded?.start({}), words.freePlayHint),
    action("trainer", trainer.title, () => practice.loaded?.start({ settings: { practice: TRAINER } }), trainer.hint),
    action("lesson", lesson.title, () => navigation.open({ kind: "practicePage", lesson: "start" }), lesson.hint),
  ];
}

export function practiceScreen(parts: AllParts, fumen: Field, problem: string): PracticeScreen {
  const { text, navigation } = parts;
  return {
    kind: "practice",
    title: text.home.practice,
    entries: entries(parts),
    races: { title: trainingTextIn(text).races.title, all: races(parts) },
    fumen,
    problem,
    back: action("back", text.back, () => navigation.back()),
  };
}
