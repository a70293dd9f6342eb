import type { Key } from "@wellduel/engine";
import { BOT_LEVELS } from "@wellduel/protocol";
import { trainingTextIn } from "../i18n/training-texts.ts";
import { action } from "../screens/controls.ts";
import type { Dialog } from "../screens/dialogs.ts";
import type { MatchScreen } from "../screens/match.ts";
import { type MessageScreen, messageScreen } from "../screens/messages.ts";
import type { Parts } from "../screens/parts.ts";
import type { Guide } from "../screens/practice-screen.ts";
import type { Lesson } from "./lesson.ts";
import { type Skill, STEPS } from "./lesson-steps.ts";
import { ownKeys } from "./own-keys.ts";

type UsedParts = Parts<"keyboard" | "navigation" | "rooms">;

const keysOf = (skill: Skill): Key[] => (skill === "move" ? ["left", "right"] : [skill]);

function howTo(parts: UsedParts, skills: readonly Skill[]): Pick<Guide, "keys" | "gestures"> {
  const { text, preferences, keyboard } = parts;
  const words = trainingTextIn(text).lesson;
  if (keyboard.device === "touch") {
    const swipes = skills.map((skill) => words.swipes[skill]).join(" ");
    const byMode = { swipes, buttons: words.buttons, both: words.swipesOrButtons(swipes) };
    return { keys: [], gestures: byMode[preferences.touch] };
  }
  const keys = skills.map((skill) => {
    const caps = keysOf(skill).flatMap((key) => ownKeys(parts, key));
    return { label: text.keys[skill], caps: caps.length > 0 ? caps : [words.unbound] };
  });
  return { keys, gestures: "" };
}

/** Esc and a pause both offer to skip the step, for those who have no pointer. */
function lessonDialog({ text, rooms }: UsedParts, dialog: Dialog | null, lesson: Lesson): Dialog | null {
  if (dialog?.id !== "confirmQuit" && dialog?.id !== "pause") return dialog;
  const words = trainingTextIn(text).lesson;
  const [stay, ...others] = dialog.actions.filter(({ id }) => id !== "leave");
  const actions = [
    ...(stay ? [{ ...stay, label: words.goOn }] : []),
    action("skip", words.skip, () => lesson.skip()),
    ...others,
    action("leave", words.leave, () => rooms.leave()),
  ];
  return { ...dialog, title: words.title, actions };
}

/** A solo game's screen, with the step beside it and nothing else to read. */
export function lessonScreen(parts: UsedParts, screen: MatchScreen, lesson: Lesson): MatchScreen {
  const words = trainingTextIn(parts.text).lesson;
  const { step, outcome } = lesson;
  if (!step) return screen;
  const { outline, skills } = step;
  const hint = outline?.cells.map(([x, y]) => ({
    x,
    y,
    colour: screen.skin.kinds[outline.kind],
    letter: outline.kind,
  }));
  return {
    ...screen,
    caption: words.title,
    panels: screen.panels.map((panel) => ({ ...panel, stats: [], hint: lesson.isTrying ? hint : undefined })),
    keys: screen.keys.filter(({ id }) => id === "quit").map((quit) => ({ ...quit, label: words.skipOrLeave })),
    dialog: lessonDialog(parts, screen.dialog, lesson),
    guide: {
      progress: words.step(lesson.number, STEPS.length),
      title: words.steps[step.id].title,
      task: words.steps[step.id].task,
      ...howTo(parts, skills),
      buttons: skills.flatMap(keysOf),
      outcome: outcome && { is: outcome.is, words: words.steps[outcome.of.id][outcome.is] },
      skip: action("skipStep", words.skip, () => lesson.skip()),
    },
  };
}

export function lessonOverScreen({ text, rooms, navigation }: UsedParts): MessageScreen {
  const words = trainingTextIn(text).lesson.over;
  const actions = [
    action("playBot", words.playBot, () => rooms.create({ rules: "modern", bots: [BOT_LEVELS.min], ready: true })),
    action("again", words.again, () => navigation.open({ kind: "practicePage", lesson: "start" })),
    action("back", words.notNow, () => navigation.back()),
  ];
  return messageScreen({ id: "lessonOver", title: words.title, lines: [words.line], actions });
}
