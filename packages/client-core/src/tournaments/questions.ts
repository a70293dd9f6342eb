import type { Navigation } from "../navigation/navigation.ts";
import { type Action, action } from "../screens/controls.ts";
import type { Shown } from "./parts.ts";

interface Question {
  readonly title: string;
  readonly lines: readonly string[];
  /** On the button that says yes. */
  readonly label: string;
  run(): void;
}

export function askFirst(navigation: Navigation, no: string, { title, lines, label, run }: Question): void {
  navigation.open({ kind: "question", title, lines, cancel: no, answers: [{ id: "confirm", label, run }] });
}

/** A button that asks before it acts. Yes also closes the details that it was pressed in. */
export function askingAction({ app: { navigation }, words }: Shown, id: string, question: Question): Action {
  const run = () => {
    navigation.close("tournamentDetail");
    question.run();
  };
  return action(id, question.label, () => askFirst(navigation, words.questions.no, { ...question, run }));
}
