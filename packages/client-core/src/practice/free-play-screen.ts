import type { BoardView, PracticeOptions } from "@wellduel/engine";
import type { Play } from "../analysis/analyst.ts";
import { rulesText } from "../i18n/names.ts";
import { type PracticeText, practiceTextIn } from "../i18n/practice-texts.ts";
import { keyCap } from "../input/key-names.ts";
import { FREE_PLAY_LAYERS } from "../navigation/navigation.ts";
import { action } from "../screens/controls.ts";
import type { MatchScreen } from "../screens/match.ts";
import type { Parts } from "../screens/parts.ts";
import { looksLikeFumen, type Tool } from "../screens/practice-screen.ts";
import type { Skin } from "../screens/skins.ts";
import type { Command } from "../state/key-map.ts";
import type { FreePlay } from "./free-play.ts";
import { fumenCode, optionChoices, setUpMenu } from "./free-play-menu.ts";
import type { Hint } from "./hints.ts";
import { paintScreen } from "./paint-screen.ts";

type UsedParts = Parts<"client" | "navigation" | "keyboard" | "commands" | "notices" | "shell">;

function hintText({ hint: words }: PracticeText, hint: Hint, view: BoardView): string {
  if (typeof hint === "string") return words[hint];
  const xs = hint.cells.map(([x]) => x + 1);
  const place = hint.hold && !view.holdUsed ? words.holdFirst : words.place;
  const move = place(hint.kind, words.columns(Math.min(...xs), Math.max(...xs)));
  return hint.spin === "none" || hint.lines === 0 ? move : `${move} ${words.spin(hint.kind)}`;
}

const blocksOf = ({ cells, kind }: Play, skin: Skin) =>
  cells.map(([x, y]) => ({ x, y, colour: skin.kinds[kind], letter: kind }));

function toolsOf(parts: UsedParts, game: FreePlay, hasPiece: boolean): Tool[] {
  const { text, client, keyboard, commands } = parts;
  const words = practiceTextIn(text);
  const tool = (command: Command, label: string, isEnabled = true): Tool => {
    // A game key or an older command may have the same key, and then keeps it.
    const code = keyboard.bindings?.commands[command]?.find((each) => {
      const meaning = keyboard.meaningOf(each);
      return meaning !== null && "command" in meaning && meaning.command === command;
    });
    return {
      ...action(command, label, () => commands.run(command)),
      cap: code ? keyCap(parts, code) : null,
      isEnabled,
    };
  };
  const paint = action("paint", words.paint.open, () => game.startPainting());
  return [
    tool("undo", text.actions.undo, client.practice?.canUndo ?? false),
    tool("redo", text.actions.redo, client.practice?.canRedo ?? false),
    ...(game.hints ? [tool("hint", text.actions.hint, hasPiece)] : []),
    tool("restart", words.restart),
    ...(parts.shell.kind === "browser" ? [{ ...paint, cap: null, isEnabled: true }] : []),
    tool("setUp", text.actions.setUp),
  ];
}

/** A solo game's screen, with the tools of free play. */
export function freePlayScreen(
  parts: UsedParts,
  screen: MatchScreen,
  game: FreePlay,
  options: PracticeOptions,
): MatchScreen {
  const { text, client, navigation } = parts;
  const { room } = client;
  const { rules, confirmed } = client.game;
  const [panel] = screen.panels;
  if (!room || !rules || !panel) return screen;
  const words = practiceTextIn(text);
  const { skin, view } = panel;
  // Prediction may foresee a top-out, but only the server declares one.
  const isOut = Boolean(confirmed.boards[0]?.end);
  const hint = game.hints?.for(view) ?? null;
  const top = navigation.top?.kind;
  const { painting, copied } = game;
  return {
    ...screen,
    caption: `${text.home.practice} · ${rulesText(text, room.rules, room.settings.custom !== undefined)}`,
    dialog: top && FREE_PLAY_LAYERS.includes(top) ? null : screen.dialog,
    panels: [
      {
        ...panel,
        hint: hint === null || typeof hint === "string" ? undefined : blocksOf(hint, skin),
        banner: (room.countdownMs === 0 ? null : panel.banner) ?? (isOut ? words.toppedOut : null),
      },
    ],
    tools: {
      note: words.noRecord,
      status: isOut ? words.undoTopOut : hint ? hintText(words, hint, view) : "",
      tools: toolsOf(parts, game, !isOut),
      choices: optionChoices(text, game, options, false),
      setUp: top === "practiceMenu" ? setUpMenu(parts, game, options) : null,
      code: top === "fumenCode" && copied ? fumenCode(parts, game, copied) : null,
      paint: top === "painting" && painting ? paintScreen(parts, { game, painting, rules, skin }) : null,
      paste: (pasted) => looksLikeFumen(pasted) && game.openFumen(pasted),
    },
  };
}
