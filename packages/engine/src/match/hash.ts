import type { BoardView } from "../board/view.ts";
import type { Match } from "./match.ts";

const FNV_START = 0x811c9dc5;

function mix(hash: number, text: string): number {
  let mixed = hash;
  for (let index = 0; index < text.length; index++) mixed = Math.imul(mixed ^ text.charCodeAt(index), 0x01000193);
  return mixed;
}

/** 32-bit FNV-1a. It finds damage, not forgery. */
export function hashText(text: string): number {
  return mix(FNV_START, text) >>> 0;
}

type Shown = string | number | boolean | null | readonly Shown[];

/** As if the items were joined into one text, those of an inner list by commas, but without making it. */
function mixList(hash: number, items: readonly Shown[], separator: string): number {
  let mixed = hash;
  for (let index = 0; index < items.length; index++) {
    const item = items[index] ?? "";
    if (index > 0) mixed = mix(mixed, separator);
    mixed = typeof item === "object" ? mixList(mixed, item, ",") : mix(mixed, `${item}`);
  }
  return mixed;
}

/** The fields are listed, so that adding one to a view changes no hash. */
export function hashBoards(views: readonly BoardView[]): number {
  let hash = FNV_START;
  for (const view of views) {
    const { rows, piece, next, nextFacings, hold, holdUsed, incoming, pieces, lines, score, level } = view;
    const shown = [
      rows,
      piece?.kind ?? null,
      piece?.cells ?? null,
      next,
      nextFacings,
      hold,
      holdUsed,
      incoming,
      pieces,
      lines,
      score,
      level,
    ];
    hash = mixList(view === views[0] ? hash : mix(hash, "\n"), shown, "|");
  }
  return hash >>> 0;
}

export function hashMatch(match: Match): string {
  const boards = hashBoards(match.viewFor({ echoes: [] }).map(({ board }) => board));
  const frames = match.boards.map(({ frame }) => frame);
  const hash = hashText([boards, frames, match.result?.winner, match.result?.reason].join("|"));
  return hash.toString(16).padStart(8, "0");
}
