import type { PracticeOptions } from "@wellduel/engine";
import { GARBAGE_PER_MINUTE } from "@wellduel/protocol";
import type { Text } from "../i18n/english.ts";
import { practiceTextIn } from "../i18n/practice-texts.ts";
import { action, type Choice, choice, type Field, numbersIn } from "../screens/controls.ts";
import type { Parts } from "../screens/parts.ts";
import { type FumenCode, LONGEST_PASTE, type SetUpMenu } from "../screens/practice-screen.ts";
import { copyFumen } from "./copy-fumen.ts";
import type { Copied, FreePlay } from "./free-play.ts";
import { FUMEN_ROWS, isTooTall } from "./fumen.ts";

type UsedParts = Parts<"navigation" | "notices" | "shell">;

const GARBAGE_STEPS = [0, 10, 20, 40, 60, 120];
const GARBAGE_RATES = numbersIn(GARBAGE_PER_MINUTE);

/** Beside the board a rate cannot be typed, since a field would take the keys from the game. */
export function optionChoices(text: Text, game: FreePlay, options: PracticeOptions, canType: boolean): Choice[] {
  const words = practiceTextIn(text);
  return [
    choice("gravity", words.gravity, {
      values: [true, false],
      value: options.gravity,
      show: (isOn) => (isOn ? text.on : text.off),
      set: (gravity) => game.setOptions({ gravity }),
    }),
    choice("garbage", words.garbage, {
      values: GARBAGE_STEPS,
      typed: canType ? GARBAGE_RATES : [],
      value: options.garbagePerMinute,
      show: (rows) => (rows === 0 ? text.off : String(rows)),
      set: (garbagePerMinute) => game.setOptions({ garbagePerMinute }),
    }),
  ];
}

export function fumenField(text: Text, submit: Field["submit"]): Field {
  const { field: label, open: submitLabel } = practiceTextIn(text).fumen;
  return { kind: "field", id: "fumen", label, value: "", submitLabel, longest: LONGEST_PASTE, submit };
}

export function setUpMenu({ text, shell }: UsedParts, game: FreePlay, options: PracticeOptions): SetUpMenu {
  const words = practiceTextIn(text);
  const submit = (typed: string) => game.setQueue(typed);
  return {
    title: text.actions.setUp,
    choices: optionChoices(text, game, options, true),
    fields: [
      { kind: "field", id: "queue", label: words.queue.field, value: "", submitLabel: words.queue.set, submit },
      fumenField(text, (pasted) => game.openFumen(pasted)),
    ],
    help: words.queue.help,
    problem: game.problem?.(words) ?? "",
    actions: [
      ...(shell.kind === "browser" ? [action("paint", words.paint.open, () => game.startPainting())] : []),
      action("copyPosition", words.fumen.copyPosition, () => game.copy("position")),
      action("copyGame", words.fumen.copyGame, () => game.copy("game")),
    ],
    resume: action("resume", text.match.resume, () => game.resume()),
  };
}

export function fumenCode(parts: UsedParts, game: FreePlay, { of, pages, code }: Copied): FumenCode {
  const { text, navigation } = parts;
  const words = practiceTextIn(text).fumen;
  const leftOut = [isTooTall(pages) && words.tooTall(FUMEN_ROWS), game.position?.incoming?.[0] && words.noGarbage];
  return {
    title: words[of],
    code,
    note: leftOut.filter(Boolean).join(" "),
    actions: [
      action("resume", text.match.resume, () => game.resume()),
      action("copy", words.copyAgain, () => copyFumen(parts, pages, code)),
      action("back", text.back, () => navigation.back()),
    ],
  };
}
