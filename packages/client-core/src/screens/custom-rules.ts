import { changesOf, isCustom, isRoomSetting, plainSetup, type RuleDraft } from "../custom-rules/rule-setup.ts";
import { type RulesText, rulesTextIn } from "../i18n/rules-text.ts";
import { RULES_TABS, type RulesLayer, type RulesTab } from "../navigation/layers.ts";
import { type Action, action, type Choice, choice } from "./controls.ts";
import type { Dialog } from "./dialogs.ts";
import { presetChoice, questionDialog } from "./rule-changes.ts";
import { type RuleEditing, type RuleGroup, ruleGroups } from "./rule-rows.ts";
import { type SetupParts, type Setups, savedSetupsOf, setupsOf, unlessUnsaved } from "./setups.ts";

/** The editor of a room's or a tournament's rules. For those who are not a room's host, it follows the host's changes. */
export interface CustomRulesScreen {
  readonly kind: "customRules";
  readonly title: string;
  readonly words: RulesText;
  readonly tab: RulesTab;
  readonly tabs: Choice;
  /** How much differs from the preset, and what follows from that. */
  readonly status: string;
  readonly preset: Choice;
  readonly groups: readonly RuleGroup[];
  /** Null for one who is not the host. */
  readonly resetAll: Action | null;
  readonly setups: Setups;
  readonly back: Action;
  /** For a terminal, where this page has keys of its own. */
  readonly keys: string | null;
  readonly dialog: Dialog | null;
}

export function customRulesScreen(parts: SetupParts, layer: RulesLayer, draft: RuleDraft): CustomRulesScreen {
  const { text, navigation, notices } = parts;
  const words = rulesTextIn(text);
  const { tab } = layer;
  const { setup } = draft;
  const mayEdit = draft.change !== undefined;
  const count = changesOf(setup).length;
  const editing: RuleEditing = {
    change: (edit) => draft.change?.(edit),
    refuse: (message) => notices.show(() => message),
  };
  const resetAll = () =>
    unlessUnsaved(parts, draft, words.questions.resetAll, words.resetAll, () =>
      draft.change?.(({ preset }) => plainSetup(preset)),
    );
  const groups = tab === "rules" ? ruleGroups(text, setup, mayEdit ? editing : null) : [];
  const dialog = questionDialog(parts);
  const status = [
    count > 0 ? words.changed(count) : words.unchanged,
    isCustom(setup) && words.noRecord,
    !mayEdit && !layer.draft && words.readOnly,
  ];
  return {
    kind: "customRules",
    title: text.home.customRules,
    words,
    tab,
    tabs: choice("tab", words.page, {
      values: RULES_TABS,
      value: tab,
      show: (each) => words.tabs[each],
      set(each) {
        savedSetupsOf(parts).reread();
        navigation.open({ ...layer, tab: each });
      },
    }),
    status: status.filter(Boolean).join(" "),
    preset: presetChoice(parts, draft, words.preset),
    groups: draft.lacksRoomSettings
      ? groups.map((group) => ({ ...group, rows: group.rows.filter(({ id }) => !isRoomSetting(id)) }))
      : groups,
    resetAll: mayEdit ? action("resetAll", words.resetAll, resetAll) : null,
    setups: setupsOf(parts, draft),
    back: action("back", text.back, () => navigation.close("question", "customRules")),
    keys: dialog ? null : tab === "setups" ? words.setups.keys : mayEdit ? words.keys : null,
    dialog,
  };
}
