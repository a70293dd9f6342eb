import type { Parts, Screen } from "@wellduel/client-core";
import type { Menu } from "../input/menu.ts";
import { widthOf } from "../output/text-width.ts";
import { capsText } from "./parts.ts";

type UsedParts = Parts<"client" | "navigation">;

/** The help for the last line: as many of a player's keys as fit, or what a spectator is watching. */
export function footer(screen: Screen, menu: Menu, parts: UsedParts, columns: number): string {
  const { text } = parts;
  if (screen.kind === "replay") return screen.verdict ?? screen.help;
  if (parts.navigation.has("chat")) return text.chat.help;
  if (menu.focused?.kind === "binding") return text.options.bindHelp;
  if (screen.kind !== "match") return text.keys.menu;
  const hints = screen.keys.map((hint) => `${capsText(hint)} ${hint.label}`);
  if (screen.dialog)
    return [text.keys.menu, ...hints.filter((_, index) => screen.keys[index]?.id === "chat")].join(" · ");
  if (!parts.client.isPlaying)
    return [screen.seatQueue && `Enter ${screen.seatQueue.label}`, ...hints, screen.caption]
      .filter(Boolean)
      .join(" · ");
  // If the line is too long, drop the obvious keys first and then the rarer ones. Leave is always shown.
  const spare = screen.keys.flatMap(({ id }, index) => (id === "move" || id === "soft" ? [index] : []));
  const leastUseful = [...spare, ...[...hints.keys()].reverse().slice(1)];
  const kept = new Map(hints.entries());
  for (const index of leastUseful) if (widthOf([...kept.values()].join("  ")) > columns) kept.delete(index);
  return [...kept.values()].join("  ");
}
