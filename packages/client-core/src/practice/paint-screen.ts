import { KINDS, type Kind, type Rules } from "@wellduel/engine";
import { practiceTextIn } from "../i18n/practice-texts.ts";
import { lockedColour } from "../screens/board-picture.ts";
import { action, choice } from "../screens/controls.ts";
import type { Parts } from "../screens/parts.ts";
import type { PaintScreen } from "../screens/practice-screen.ts";
import type { Skin } from "../screens/skins.ts";
import type { FreePlay } from "./free-play.ts";
import { EMPTY, type Paint, type Painting } from "./painting.ts";

interface Painted {
  readonly game: FreePlay;
  readonly painting: Painting;
  readonly rules: Rules;
  readonly skin: Skin;
}

export function paintScreen({ text, shell }: Parts<"shell">, { game, painting, rules, skin }: Painted): PaintScreen {
  const allWords = practiceTextIn(text);
  const words = allWords.paint;
  const kinds = KINDS.filter((kind) => rules.shapes[kind].facings.length > 0);
  const blockOf = (letter: string, x: number, y: number) => ({ x, y, letter, colour: lockedColour(skin, letter) });
  const nameOf = (letter: string, empty: string) =>
    letter === EMPTY ? empty : letter === "G" ? words.garbage : letter;
  const redrawing =
    <Values extends unknown[]>(change: (...values: Values) => unknown) =>
    (...values: Values) => {
      change(...values);
      shell.redraw();
    };
  const paints: Paint[] = [...kinds, "G", EMPTY];
  const hold = choice<Kind | null>("hold", text.match.hold, {
    values: [null, ...kinds],
    value: painting.hold,
    show: (kind) => kind ?? words.none,
    set: redrawing((kind) => (painting.hold = kind)),
  });
  return {
    title: words.title,
    help: words.help,
    keyHelp: words.keyHelp,
    problem: game.problem?.(allWords) ?? "",
    blocks: painting.rows.flatMap((row, y) =>
      [...row].flatMap((letter, x) => (letter === EMPTY ? [] : blockOf(letter, x, y))),
    ),
    brushes: paints.map((paint) => ({
      label: nameOf(paint, words.eraser),
      block: paint === EMPTY ? null : blockOf(paint, 0, 0),
      key: paint === EMPTY ? "E" : paint,
      isChosen: paint === painting.brush,
      choose: redrawing(() => (painting.brush = paint)),
    })),
    hold: rules.keys.includes("hold") ? hold : null,
    undo: action(
      "undoStroke",
      text.actions.undo,
      redrawing(() => painting.undo()),
    ),
    actions: [
      action("done", words.done, () => game.finishPainting()),
      action(
        "clear",
        words.clear,
        redrawing(() => painting.clear()),
      ),
      action("cancel", words.cancel, () => game.resume()),
    ],
    describe: (cell) => `${words.cell(cell[0] + 1, cell[1] + 1)}: ${nameOf(painting.at(cell), words.empty)}`,
    beginStroke: redrawing((cell, erases) => painting.beginStroke(cell, erases)),
    continueStroke: redrawing((cell) => painting.continueStroke(cell)),
  };
}
