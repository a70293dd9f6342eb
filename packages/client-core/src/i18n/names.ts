import { goalOf, type RuleSetName } from "@wellduel/engine";
import { botName, DELETED_NAME, type Named } from "@wellduel/protocol";
import type { Text } from "./english.ts";

/** Results and replays hold only a bot's name, so its level is read from that. */
function botText(text: Text, name: string): string {
  const level = text.bots.levels.findIndex((_, index) => botName(index + 1) === name) + 1;
  return level > 0 ? text.names.bot(level) : name;
}

/**
 * How every name is shown. A bot's mark comes first, where a narrow column cannot cut it off. Give `seat` only with many
 * seats: bots share their names, so each is then numbered.
 */
export function nameText(text: Text, named: Named | null | undefined, seat?: number): string {
  if (!named) return "";
  const { name, bot, guest } = named;
  if (bot && seat !== undefined) return `#${seat + 1} ${nameText(text, named)}`;
  if (bot) return text.bots.marked(name === DELETED_NAME ? text.names.deleted : botText(text, name));
  if (!guest) return name;
  return name === DELETED_NAME ? text.names.deleted : text.profile.guest(name);
}

export function rulesText(text: Text, name: RuleSetName, isCustom = false): string {
  return isCustom ? text.customised(text.rules[name]) : text.rules[name];
}

/** A solo game's name, such as "40-line sprint". */
export function modeText(text: Text, game: Parameters<typeof goalOf>[0]): string {
  const name = text.modes[game.mode];
  return typeof name === "string" ? name : name(goalOf(game) ?? 0);
}
