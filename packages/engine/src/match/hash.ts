import type { BoardView } from "../board/view.ts";
import type { Match } from "./match.ts";

/** 32-bit FNV-1a. It finds damage, not forgery. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

/** The fields are listed, so that adding one to a view changes no hash. */
function describe(view: BoardView): string {
  const { rows, piece, next, nextFacings, hold, holdUsed, incoming, pieces, lines, score, level } = view;
  let cells = "";
  for (const [x, y] of piece?.cells ?? []) cells += cells === "" ? `${x},${y}` : `,${x},${y}`;
  const shown = `${rows.join()}|${piece?.kind ?? ""}|${cells}|${next}|${nextFacings.join()}|${hold ?? ""}|${holdUsed}`;
  return `${shown}|${incoming.join()}|${pieces}|${lines}|${score}|${level}`;
}

export function hashBoards(views: readonly BoardView[]): number {
  return hashText(views.map(describe).join("\n"));
}

export function hashMatch(match: Match): string {
  const boards = hashBoards(match.viewFor({ echoes: [] }).map(({ board }) => board));
  const frames = match.boards.map(({ frame }) => frame);
  const hash = hashText([boards, frames, match.result?.winner, match.result?.reason].join("|"));
  return hash.toString(16).padStart(8, "0");
}
