// What the two Colyseus servers have in common.
import { Server } from "@colyseus/core";
import { schema } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { viewOf } from "@wellduel/engine";

/** Rows and cells are items of lists, so that a patch has only those that changed. */
const Board = schema({
  rows: ["string"],
  incoming: ["string"],
  kind: "string",
  cells: ["uint8"],
  next: "string",
  hold: "string",
  pieces: "uint16",
  lines: "uint16",
  score: "uint32",
  level: "uint8",
});
const State = schema({ playing: "boolean", boards: [Board] });

function copyList(from, to) {
  for (const [index, item] of from.entries()) if (to[index] !== item) to[index] = item;
  while (to.length > from.length) to.pop();
}

export function newState() {
  const state = new State();
  state.boards.push(new Board(), new Board());
  return state;
}

/** Copies the boards that have changed since `revisions`, which it brings up to date. */
export function copyBoards(boards, revisions, state) {
  for (const board of boards) {
    if (revisions[board.seat] === board.revision) continue;
    revisions[board.seat] = board.revision;
    const { rows, incoming, piece, next, hold, pieces, lines, score, level } = viewOf(board);
    const shared = state.boards[board.seat];
    copyList(rows, shared.rows);
    copyList(incoming, shared.incoming);
    copyList(piece?.cells.map(([x, y]) => 10 * Math.min(y, 24) + x) ?? [], shared.cells);
    Object.assign(shared, { kind: piece?.kind ?? "", next, hold: hold ?? "", pieces, lines, score, level });
  }
}

export async function serve(Duel) {
  const server = new Server({ transport: new WebSocketTransport(), greet: false });
  server.define("duel", Duel);
  await server.listen(Number(process.argv[2]), "127.0.0.1");
}
