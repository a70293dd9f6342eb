import type { Action, Control, CustomRulesScreen, RuleRow, Setups } from "@wellduel/client-core";
import type { KeyEvent } from "./key-parser.ts";
import type { Menu } from "./menu.ts";

/** What can only be read still takes the focus, so that the list scrolls to it and it is explained. */
const inert = (id: string, label: string): Action => ({ kind: "action", id, label, run() {} });

export const controlOfRule = ({ id, label, control }: RuleRow): Control => control ?? inert(id, label);

export const controlOfSaved = ({ name, load }: Setups["saved"][number]): Action => ({
  ...(load ?? inert(`load-${name}`, name)),
  label: name,
});

export const buttonsOf = ({ tab, resetAll, back }: CustomRulesScreen) =>
  resetAll && tab === "rules" ? [resetAll, back] : [back];

/** In the order that the arrows visit them. `extras` has the one that copies the link. */
export function editorControls(screen: CustomRulesScreen, extras: readonly Action[]): Control[] {
  const { name, saved, source, export: exportFile } = screen.setups;
  const body =
    screen.tab === "rules"
      ? [screen.preset, ...screen.groups.flatMap(({ rows }) => rows.map(controlOfRule))]
      : [name, ...saved.map(controlOfSaved), ...[source ?? [], exportFile ?? []].flat(), ...extras];
  return [screen.tabs, ...body, ...buttonsOf(screen)];
}

/** Del resets a rule or deletes a set-up, and the page keys go by group. Returns whether the key was one of them. */
export function pressInEditor({ groups, setups, dialog }: CustomRulesScreen, menu: Menu, event: KeyEvent): boolean {
  const hasFocus = (control: Control) => menu.isFocused(control);
  if (dialog || event.action === "release") return false;
  if (event.code === "Delete") {
    menu.discardDraft();
    const rule = groups.flatMap(({ rows }) => rows).find((row) => hasFocus(controlOfRule(row)));
    (rule?.reset ?? setups.saved.find((row) => hasFocus(controlOfSaved(row)))?.delete)?.run();
    return true;
  }
  const code = { PageDown: "ArrowDown", PageUp: "ArrowUp" }[event.code];
  const firsts = groups.flatMap(({ rows }) => rows.slice(0, 1).map(controlOfRule));
  if (code === undefined || firsts.length === 0) return false;
  do menu.handle({ ...event, code });
  while (!firsts.some(hasFocus));
  return true;
}
