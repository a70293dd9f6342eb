import type { Named } from "@wellduel/protocol";
import type { Text } from "./english.ts";

/** How every name is shown. A bot's mark comes first, where a narrow column cannot cut it off. */
export function nameText(text: Text, named: Named | null | undefined): string {
  if (!named) return "";
  if (named.bot) return text.bots.marked(named.name);
  return named.guest ? text.profile.guest(named.name) : named.name;
}
