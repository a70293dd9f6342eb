import type { Action, Control, CustomRulesScreen, RuleRow } from "@wellduel/client-core";
import type { Menu } from "../input/menu.ts";
import { buttonsOf, controlOfRule, controlOfSaved } from "../input/rules-editor.ts";
import type { CellBuffer } from "../output/cell-buffer.ts";
import type { Style } from "../output/colours.ts";
import { widthOf, wrap } from "../output/text-width.ts";
import { COLUMNS, drawButtons, drawControl, FOCUSED, MUTED } from "./parts.ts";
import { drawScrolled, type Line } from "./scrolled-lines.ts";

const LEFT = 2;
const WIDTH = COLUMNS - 2 * LEFT;
const CONTROL_WIDTH = 50;
const ASIDE = { x: LEFT + CONTROL_WIDTH + 1, width: WIDTH - CONTROL_WIDTH - 1 };
const TABS_WIDTH = 30;
const LIST_TOP = 3;
/** The buttons come directly under the list. */
const BUTTONS_ROW = { rules: 19, setups: 22 };
const CHANGED: Style = { fg: "warning" };

interface Item {
  readonly control?: Control;
  readonly draw: Line;
}

const words = (out: CellBuffer, text: string, style: Style, x = LEFT): Item => ({
  draw: (y) => out.putIn(x, y, COLUMNS - 2 * x, text, style),
});

function controlItem(out: CellBuffer, control: Control, menu: Menu, aside = "", width = CONTROL_WIDTH): Item {
  function draw(y: number): void {
    drawControl(out, LEFT, y, width, control, menu);
    if (aside) out.putIn(ASIDE.x, y, ASIDE.width, aside, CHANGED);
  }
  return { control, draw };
}

function ruleItem(out: CellBuffer, row: RuleRow, screen: CustomRulesScreen, menu: Menu): Item {
  const control = controlOfRule(row);
  const item = controlItem(out, control, menu, row.presetValue ? screen.words.presetValue(row.presetValue) : "");
  function draw(y: number): void {
    item.draw(y);
    if (row.presetValue) out.put(LEFT - 1, y, "*", CHANGED);
    const x = LEFT + widthOf(row.label) + 2;
    const style = menu.isFocused(control) ? FOCUSED : {};
    if (!row.control) out.putIn(x, y, LEFT + CONTROL_WIDTH - 3 - x, row.value, style, "right");
  }
  return { control, draw };
}

function ruleItems(out: CellBuffer, screen: CustomRulesScreen, menu: Menu): Item[] {
  return [
    controlItem(out, screen.preset, menu),
    ...screen.groups.flatMap(({ title, rows }) => [
      words(out, title, { bold: true }),
      ...rows.map((row) => ruleItem(out, row, screen, menu)),
    ]),
  ];
}

function setupItems(out: CellBuffer, screen: CustomRulesScreen, extras: readonly Action[], menu: Menu): Item[] {
  const { name, saved, source, export: exportFile, link } = screen.setups;
  const labels = screen.words.setups;
  // From edge to edge, so that it can be selected as one piece.
  const linkLines = link?.url.match(new RegExp(`.{1,${COLUMNS}}`, "g")) ?? [];
  return [
    words(out, labels.saved, { bold: true }),
    controlItem(out, name, menu),
    ...saved.map((row) => controlItem(out, controlOfSaved(row), menu, row.isInUse ? labels.inUse : "")),
    words(out, saved.length > 0 ? "" : labels.about, MUTED, LEFT + 1),
    words(out, labels.share, { bold: true }),
    ...(source ? [controlItem(out, source, menu, "", WIDTH)] : []),
    ...[exportFile ?? [], extras].flat().map((action) => controlItem(out, action, menu)),
    ...(link ? [words(out, `${link.label}:`, MUTED, LEFT + 1)] : []),
    ...linkLines.map((line) => words(out, line, { bold: true }, 0)),
  ];
}

function drawExplanation(out: CellBuffer, y: number, screen: CustomRulesScreen, menu: Menu): void {
  const row = screen.groups.flatMap(({ rows }) => rows).find((each) => menu.isFocused(controlOfRule(each)));
  const help = row?.help ?? (menu.isFocused(screen.preset) ? screen.words.presetHelp : "");
  // A long table does not fit on its own line.
  if (row && widthOf(row.value) > CONTROL_WIDTH / 2) out.putIn(LEFT, y, WIDTH, row.value, { bold: true });
  out.putIn(LEFT, y + 1, COLUMNS - LEFT, help, { fg: "accent" });
  if (row?.control) out.putIn(LEFT, y + 2, COLUMNS - LEFT, row.range ?? "", MUTED);
}

/** `extras` has the action that copies the link. */
export function drawCustomRules(out: CellBuffer, screen: CustomRulesScreen, extras: readonly Action[], menu: Menu) {
  const { tab } = screen;
  out.put(LEFT, 0, screen.title, { fg: "accent", bold: true });
  drawControl(out, COLUMNS - LEFT - TABS_WIDTH, 0, TABS_WIDTH, screen.tabs, menu);
  for (const [row, line] of wrap(screen.status, WIDTH).slice(0, 2).entries()) out.put(LEFT, 1 + row, line, MUTED);
  const items = tab === "rules" ? ruleItems(out, screen, menu) : setupItems(out, screen, extras, menu);
  const buttons = buttonsOf(screen);
  const isAtEnd = [...buttons, ...extras].some((action) => menu.isFocused(action));
  const focused = isAtEnd ? items.length : items.findIndex(({ control }) => control && menu.isFocused(control));
  const area = { x: LEFT, y: LIST_TOP, width: WIDTH, height: BUTTONS_ROW[tab] - LIST_TOP };
  const lines = items.map(({ draw }) => draw);
  drawScrolled(out, area, lines, focused);
  drawButtons(out, BUTTONS_ROW[tab], buttons, menu);
  if (tab === "rules") drawExplanation(out, BUTTONS_ROW.rules + 1, screen, menu);
}
