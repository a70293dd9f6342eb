import type { Control, CustomRulesScreen } from "@wellduel/client-core";
import type { KeyEvent } from "./key-parser.ts";
import type { Menu } from "./menu.ts";
import { controlOfRule, controlOfSaved } from "./rules-editor.ts";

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
