import { LANGUAGE_NAMES, LANGUAGES } from "../i18n/languages.ts";
import type { Account } from "../state/account.ts";
import { type Choice, choice, type Field } from "./controls.ts";
import type { Parts } from "./parts.ts";

export function nameField(account: Account, whose: "name" | "partner", label: string, value: string): Field {
  return { kind: "field", id: whose, label, value, submit: (typed) => typed !== value && account.rename(whose, typed) };
}

export function languageChoice({ text, settings }: Parts<"settings">): Choice {
  return choice("language", text.options.language, {
    values: LANGUAGES,
    value: settings.language,
    show: (language) => LANGUAGE_NAMES[language],
    set: (language) => settings.update({ language }),
  });
}
