import { advanceTo, type Board, type Cell, deltasOf, hashMatch, itemAt, Match, sortedCells } from "@wellduel/engine";

export function checkReplay(played: Match): void {
  const replayed = Match.replay(played.rules, played.log);
  if (hashMatch(replayed) !== hashMatch(played)) throw new Error("The log does not replay to the match's hash");
}

/** Where the server locked each piece of each seat, found by playing its log a frame at a time. */
export function serverLandings(played: Match): (readonly Cell[])[][] {
  const match = new Match(played.rules);
  const landings = match.boards.map((): (readonly Cell[])[] => []);
  const note = ({ seat, pieces, lastLock }: Board) => {
    if (lastLock) itemAt(landings, seat)[pieces - 1] = lastLock.cells;
  };
  for (const entry of played.log) {
    const deltas = [...deltasOf(entry)];
    for (const [seat, delta] of deltas) {
      const board = itemAt(match.boards, seat);
      for (let frames = delta - match.deltaOf(seat); frames > 0; frames--) {
        advanceTo(board, board.frame + 1);
        note(board);
      }
    }
    match.apply(entry);
    for (const [seat] of deltas) note(itemAt(match.boards, seat));
  }
  return landings;
}

interface Comparison {
  readonly compared: number;
  readonly misplaced: number;
}

/** A piece that was shown after the match had been decided was never locked, and is not compared. */
export function compareLandings(
  shown: ReadonlyMap<number, readonly Cell[]>,
  locked: readonly (readonly Cell[])[],
): Comparison {
  const agreed = locked.flatMap((cells, piece) => {
    const seen = shown.get(piece);
    return seen ? [String(sortedCells(seen)) === String(sortedCells(cells))] : [];
  });
  return { compared: agreed.length, misplaced: agreed.filter((same) => !same).length };
}
