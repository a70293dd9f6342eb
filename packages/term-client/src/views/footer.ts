import type { Parts, ReplayScreen, Screen } from "@wellduel/client-core";
import { PAGE_TEXTS } from "@wellduel/client-core/page-texts";
import type { Menu } from "../input/menu.ts";
import { widthOf } from "../output/text-width.ts";
import { capsText } from "./parts.ts";
import { timelineText } from "./timeline.ts";

type UsedParts = Parts<"client" | "navigation">;

const DOT = " · ";
const GAP = "  ";
const PROGRESS_COLUMNS = { least: 10, most: 40 };

/** Drops whole items until the rest fit: those at `first`, and then from the end. The one at `kept` always stays. */
function fitted(
  items: readonly string[],
  joint: string,
  columns: number,
  kept: number,
  first: readonly number[] = [],
): string {
  const shown = new Map(items.entries());
  const line = () => [...shown.values()].join(joint);
  for (const index of [...first, ...[...items.keys()].reverse()])
    if (index !== kept && widthOf(line()) > columns) shown.delete(index);
  return line();
}

/** As many of the lines' parts as fit, from the first. */
export function dotted(lines: readonly string[], columns: number): string {
  const items = lines.flatMap((line) => line.split(DOT));
  return fitted(items, DOT, columns, 0);
}

function replayFooter(screen: ReplayScreen, columns: number): string {
  const { verdict, help, actions, tools = [] } = screen;
  const details = actions.flatMap(({ id, label }) => (id === "details" ? `D ${label}` : []));
  if (verdict)
    return fitted(
      [...verdict.split(DOT), ...details, ...tools.slice(0, 1).map(({ key, label }) => `${key} ${label}`)],
      DOT,
      columns,
      0,
    );
  const hints = help.split(GAP);
  // A finding has its timeline on the line above.
  if (screen.review?.isAtRest) return fitted(hints, GAP, columns, hints.length - 1);
  const room = (used: number) => columns - used - GAP.length;
  const keys = fitted(hints, GAP, room(PROGRESS_COLUMNS.least), hints.length - 1);
  return timelineText(screen, Math.min(PROGRESS_COLUMNS.most, room(widthOf(keys)))) + GAP + keys;
}

/** The help for the last line: as many of a player's keys as fit, or of the facts about what a spectator is watching. A `summary` of the match goes first. */
export function footer(
  screen: Screen,
  menu: Menu,
  parts: UsedParts,
  columns: number,
  summary: readonly string[] = [],
): string {
  const { text } = parts;
  const line = (...lines: string[]) => dotted(lines, columns);
  if (screen.kind === "replay" && (screen.code || screen.dialog?.actions.length)) return text.keys.menu;
  if (screen.kind === "replay") return replayFooter(screen, columns);
  if (parts.navigation.has("chat")) return line(text.chat.help);
  if (menu.focused?.kind === "binding") return PAGE_TEXTS[text.locale].options.bindHelp;
  if (screen.kind !== "match" || screen.tools?.setUp || screen.tools?.code) return text.keys.menu;
  const hints = screen.keys.map((hint) => `${capsText(hint)} ${hint.label}`);
  if (screen.dialog) return line(text.keys.menu, ...hints.filter((_, index) => screen.keys[index]?.id === "chat"));
  if (!parts.client.isPlaying)
    return line(...summary, ...(screen.seatQueue ? [`Enter ${screen.seatQueue.label}`] : []), ...hints, screen.caption);
  // The obvious keys go first. Leave is always shown.
  const obvious = screen.keys.flatMap(({ id }, index) =>
    id === "move" || id === "soft" ? [summary.length + index] : [],
  );
  return fitted([...summary, ...hints], GAP, columns, summary.length + hints.length - 1, obvious);
}
