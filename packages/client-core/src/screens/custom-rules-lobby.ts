import { isCustom, valuesOf } from "../custom-rules/rule-setup.ts";
import { rulesTextIn } from "../i18n/rules-text.ts";
import type { LobbyScreen } from "./lobby.ts";
import { presetChoice, questionDialog, type RuleParts, roomDraft, roomRulesOf } from "./rule-changes.ts";
import { EDITOR_ORDER, valueText } from "./rule-rows.ts";

/** Adds what a room with custom rules shows. It is apart from `lobbyScreen`, so that a page can load it on demand. */
export function withCustomRules(parts: RuleParts, screen: LobbyScreen): LobbyScreen {
  const { text } = parts;
  const { room } = parts.client;
  const setup = room && roomRulesOf(parts).of(room);
  if (!room || !setup) return screen;
  if (!isCustom(setup)) return { ...screen, dialog: screen.dialog ?? questionDialog(parts) };
  const words = rulesTextIn(text);
  const values = valuesOf(setup);
  const rules = EDITOR_ORDER.filter((name) => name in setup.custom).map((name) => ({
    label: words.rules[name][0] ?? "",
    value: valueText(text, name, values[name]),
  }));
  return {
    ...screen,
    differences: { rules, more: words.more, note: words.noRecord },
    settings: screen.settings.map((each) =>
      each.id === "rules" ? presetChoice(parts, roomDraft(parts, room), each.label) : each,
    ),
    dialog: screen.dialog ?? questionDialog(parts),
  };
}
