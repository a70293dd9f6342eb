import { type Choice, choice, type Team } from "@wellduel/client-core";
import type { PlayerGroup, PlayerList, PlayerRow } from "@wellduel/client-core/many-seats-lobby";

const LINES_IN_A_PAGE = 12;

/** A team's heading, or a player. */
export type PlayerLine =
  { readonly team: Team; readonly summary: string } | { readonly team: Team | null; readonly row: PlayerRow };

export interface PlayerPage {
  readonly summary: string;
  /** Null if one page holds them all. */
  readonly pager: Choice | null;
  readonly lines: readonly PlayerLine[];
  /** The player's own line, while it is on another page. */
  readonly own: PlayerLine | null;
}

const linesOf = ({ team, summary, rows }: PlayerGroup): PlayerLine[] => [
  ...(team ? [{ team, summary }] : []),
  ...rows.map((row) => ({ team, row })),
];

/** Which part of a lobby's list of players is shown. Until a page is chosen, it is the player's own. */
export class PlayerPages {
  #chosen: number | null = null;

  reset(): void {
    this.#chosen = null;
  }

  of({ summary, groups }: PlayerList): PlayerPage {
    const all = groups.flatMap(linesOf);
    const count = Math.ceil(all.length / LINES_IN_A_PAGE);
    const ownIndex = all.findIndex((line) => "row" in line && line.row.own);
    const ownPage = Math.floor(ownIndex / LINES_IN_A_PAGE);
    const page = Math.max(0, Math.min(count - 1, this.#chosen ?? ownPage));
    const pager = choice("page", summary, {
      value: page,
      values: Array.from({ length: count }, (_, index) => index),
      show: (index) => `${index + 1}/${count}`,
      set: (index) => {
        this.#chosen = index;
      },
    });
    return {
      summary,
      pager: count > 1 ? pager : null,
      lines: all.slice(page * LINES_IN_A_PAGE, (page + 1) * LINES_IN_A_PAGE),
      own: page === ownPage ? null : (all[ownIndex] ?? null),
    };
  }
}
