import { RULE_SET_NAMES, type RuleSetName } from "@wellduel/engine";
import type { RoomMessage } from "@wellduel/protocol";
import { isHost } from "../connection/seats.ts";
import { RoomRules } from "../custom-rules/room-rules.ts";
import { changesOf, isCustom, plainSetup, type RuleSetup, withPreset } from "../custom-rules/rule-setup.ts";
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

export function ask({ navigation }: RuleParts, question: Omit<QuestionLayer, "kind">): void {
  navigation.open({ kind: "question", ...question });
}

/** Cancel comes first, so that one Enter too many loses nothing. */
export function questionDialog({ navigation, text }: RuleParts): Dialog | null {
  const question = navigation.find("question");
  if (!question) return null;
  const cancel = { id: "cancel", label: rulesTextIn(text).questions.cancel, run() {} };
  const actions = [cancel, ...question.answers].map(({ id, label, run }) =>
    action(id, label, () => {
      navigation.close("question");
      run();
    }),
  );
  return { id: "question", title: question.title, lines: question.lines, table: [], actions };
}

function changePreset(parts: RuleParts, setup: RuleSetup, preset: RuleSetName): void {
  const { questions } = rulesTextIn(parts.text);
  const rules = roomRulesOf(parts);
  const discard = () => rules.change(() => plainSetup(preset));
  const keep = () => rules.change((latest) => withPreset(latest, preset));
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
export function presetChoice(parts: RuleParts, room: RoomMessage, label: string): Choice {
  const { text } = parts;
  const setup = roomRulesOf(parts).of(room);
  const presets = choice("rules", label, {
    values: RULE_SET_NAMES,
    value: setup.preset,
    show: (name) => text.rules[name],
    set: isHost(room) ? (preset) => changePreset(parts, setup, preset) : null,
  });
  return { ...presets, value: rulesText(text, setup.preset, isCustom(setup)) };
}
