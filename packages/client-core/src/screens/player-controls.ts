import type { RoomMessage } from "@wellduel/protocol";
import { LANGUAGE_NAMES, LANGUAGES } from "../i18n/languages.ts";
import type { Account, NameOwner } from "../state/account.ts";
import { type Choice, choice, type Field } from "./controls.ts";
import type { Parts } from "./parts.ts";

export function nameField(account: Account, whose: NameOwner, label: string, value: string): Field {
  return {
    kind: "field",
    id: whose === "left" ? "name" : whose,
    label,
    value,
    submit: (typed) => typed !== value && account.rename(whose, typed),
  };
}

/** Null for a player, and for a display. */
export function spectatorNameField(
  { account, text, platform }: Parts<"account" | "platform">,
  room: RoomMessage,
): Field | null {
  return room.you.length > 0 || platform.quiet ? null : nameField(account, "name", text.home.name, account.name);
}

export function nameFields(parts: Parts<"account" | "platform">, room: RoomMessage): Field[] {
  const { lobby, home } = parts.text;
  const [own, partner] = room.you.map((seat) => room.seats[seat]?.name ?? "");
  if (own === undefined) return [spectatorNameField(parts, room) ?? []].flat();
  if (partner === undefined) return [nameField(parts.account, "name", home.name, own)];
  return [
    nameField(parts.account, "left", lobby.leftPlayer, own),
    nameField(parts.account, "partner", lobby.partner, partner),
  ];
}

export function languageChoice({ text, settings }: Parts<"settings">): Choice {
  return choice("language", text.language, {
    values: LANGUAGES,
    value: settings.language,
    show: (language) => LANGUAGE_NAMES[language],
    set: (language) => settings.update({ language }),
  });
}
