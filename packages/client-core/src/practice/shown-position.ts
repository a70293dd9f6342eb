import type { BoardView, Cell, Rules } from "@wellduel/engine";
import type { Position } from "@wellduel/engine/match";
import type { EchoState } from "@wellduel/protocol";

/** It stays the same while one piece is steered, and comes back after an undo. */
export const placementIn = ({ pieces, rows }: BoardView) => `${pieces} ${rows.join("")}`;

/** A view has a piece's cells, and not its facing. */
export function poseIn({ shapes }: Rules, { piece }: BoardView): Position["pose"] {
  const [first] = piece?.cells ?? [];
  if (!piece || !first) return undefined;
  const poses = shapes[piece.kind].facings.map((shape, facing) => {
    const [x, y] = [first[0] - (shape[0]?.[0] ?? 0), first[1] - (shape[0]?.[1] ?? 0)];
    const isAt = ([dx, dy]: Cell, index: number) => String(piece.cells[index]) === String([x + dx, y + dy]);
    return shape.every(isAt) ? { facing, x, y } : undefined;
  });
  return poses.find(Boolean);
}

/** All that the player can see of a board, with its piece about to appear. */
export function positionIn(view: BoardView, echo?: EchoState): Position {
  const { rows, piece, next, hold, incoming, chain, lastLock } = view;
  const dueIn = echo?.dueFrames.map((frame) => Math.max(0, frame - echo.frame));
  return { rows, queue: (piece?.kind ?? "") + next, hold, incoming, dueIn, chain, combo: lastLock?.combo };
}

/** A board shows only its preview. While that is still a part of the queue that was set, the rest of that queue follows. */
export function wholeQueue(view: BoardView, set: Pick<Position, "queue" | "hold"> | undefined): string {
  const { queue, hold } = positionIn(view);
  const rest = set?.queue.slice(view.pieces + Number(!set.hold && hold !== null) + Number(view.piece !== null)) ?? "";
  return rest.startsWith(view.next) ? (view.piece?.kind ?? "") + rest : queue;
}
