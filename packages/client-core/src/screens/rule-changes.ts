import { RULE_SET_NAMES, type RuleSetName } from "@wellduel/engine";
import type { RoomMessage } from "@wellduel/protocol";
import { isHost } from "../connection/seats.ts";
import { RoomRules } from "../custom-rules/room-rules.ts";
import { changesOf, isCustom, plainSetup, type RuleDraft, withPreset } from "../custom-rules/rule-setup.ts";
import { rulesText } from "../i18n/names.ts";
import { rulesTextIn } from "../i18n/rules-text.ts";
import type { QuestionLayer } from "../navigation/layers.ts";
import { memoize } from "../state/memoize.ts";
import { action, type Choice, choice } from "./controls.ts";
import type { Dialog } from "./dialogs.ts";
import type { Parts } from "./parts.ts";

export type RuleParts = Parts<"client" | "navigation" | "notices" | "platform" | "shell">;

/** One for each app. It is made here and not in `App`, so that the browser's first page does without it. */
export const roomRulesOf = memoize(
  (_: RuleParts) => [],
  ({ client, platform: { clock }, shell, notices }) =>
    new RoomRules({
      client,
      clock,
      onChange: () => shell.redraw(),
      // The server's refusal, if it is on screen, says more.
      onGivingUp: () => notices.current ?? notices.show((text) => rulesTextIn(text).notApplied),
    }),
);

export function roomDraft(parts: RuleParts, room: RoomMessage): RuleDraft {
  const rules = roomRulesOf(parts);
  return {
    get setup() {
      return rules.of(parts.client.room ?? room);
    },
    ...(isHost(room) && { change: (edit) => rules.change(edit) }),
  };
}

export function ask({ navigation }: RuleParts, question: Omit<QuestionLayer, "kind">): void {
  navigation.open({ kind: "question", ...question });
}

/** Cancel comes first, so that one Enter too many loses nothing. */
export function questionDialog({ navigation, text }: RuleParts): Dialog | null {
  const question = navigation.find("question");
  if (!question) return null;
  const cancel = { id: "cancel", label: question.cancel ?? rulesTextIn(text).questions.cancel, run() {} };
  const actions = [cancel, ...question.answers].map(({ id, label, run }) =>
    action(id, label, () => {
      navigation.close("question");
      run();
    }),
  );
  return { id: "question", title: question.title, lines: question.lines, table: [], actions };
}

function changePreset(parts: RuleParts, draft: RuleDraft, preset: RuleSetName): void {
  const { questions } = rulesTextIn(parts.text);
  const { setup } = draft;
  const discard = () => draft.change?.(() => plainSetup(preset));
  const keep = () => draft.change?.((latest) => withPreset(latest, preset));
  if (!isCustom(setup)) discard();
  else
    ask(parts, {
      title: questions.preset(parts.text.rules[preset]),
      lines: [questions.presetLine(changesOf(setup).length)],
      answers: [
        { id: "keep", label: questions.keep, run: keep },
        { id: "discard", label: questions.discard, run: discard },
      ],
    });
}

/** Asks before custom changes are lost. */
export function presetChoice(parts: RuleParts, draft: RuleDraft, label: string): Choice {
  const { text } = parts;
  const { setup } = draft;
  const presets = choice("rules", label, {
    values: RULE_SET_NAMES,
    value: setup.preset,
    show: (name) => text.rules[name],
    set: draft.change ? (preset) => changePreset(parts, draft, preset) : null,
  });
  return { ...presets, value: rulesText(text, setup.preset, isCustom(setup)) };
}
