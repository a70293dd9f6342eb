import type { SmallPanel, Team } from "@wellduel/client-core";
import type { CellBuffer } from "../output/cell-buffer.ts";
import type { Colour, Style } from "../output/colours.ts";

export const TARGET = { mark: ">", style: { fg: "warning", bold: true } } as const;
export const ATTACKER = { mark: "!", style: { fg: "danger", bold: true } } as const;

/** Team colours are made for a dark background, so a mark brings its own. Returns the column after it. */
export function drawTeamMark(out: CellBuffer, x: number, y: number, team: Team | null): number {
  return team ? out.put(x, y, team.mark, { fg: team.colour, bg: "well" }) : x;
}

export function nameStyle({ own, isOut, isTarget, targetsYou, isLarge }: SmallPanel): Style {
  const fg: Colour = own ? "accent" : isOut ? "faint" : isTarget ? "warning" : targetsYou ? "danger" : "text";
  return { fg, bold: own || isLarge };
}

/** From the most to the least: the player's own, the large ones, their attackers, the others in play, and the rest by place. */
export function byImportance(a: SmallPanel, b: SmallPanel): number {
  const tier = ({ own, isLarge, isTarget, targetsYou, isOut }: SmallPanel) =>
    [own, isLarge || isTarget, targetsYou, !isOut, true].indexOf(true);
  return tier(a) - tier(b) || (a.place ?? 0) - (b.place ?? 0);
}
