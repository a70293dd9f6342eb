import type { RoomMessage } from "@wellduel/protocol";
import { LANGUAGE_NAMES, LANGUAGES } from "../i18n/languages.ts";
import type { Account } from "../state/account.ts";
import { type Choice, choice, type Field } from "./controls.ts";
import type { Parts } from "./parts.ts";

export function nameField(account: Account, whose: "name" | "partner", label: string, value: string): Field {
  return { kind: "field", id: whose, label, value, submit: (typed) => typed !== value && account.rename(whose, typed) };
}

export function nameFields(parts: Parts<"account">, room: RoomMessage): Field[] {
  const { lobby, home } = parts.text;
  const [own, partner] = room.you.map((seat) => room.seats[seat]?.name ?? "");
  if (own === undefined) return [];
  if (partner === undefined) return [nameField(parts.account, "name", home.name, own)];
  return [
    nameField(parts.account, "name", lobby.leftPlayer, own),
    nameField(parts.account, "partner", lobby.partner, partner),
  ];
}

export function languageChoice({ text, settings }: Parts<"settings">): Choice {
  return choice("language", text.options.language, {
    values: LANGUAGES,
    value: settings.language,
    show: (language) => LANGUAGE_NAMES[language],
    set: (language) => settings.update({ language }),
  });
}
