// Wellduel's engine in a Colyseus room, written as its docs recommend.
import { Room, Server } from "@colyseus/core";
import { schema } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { KEYS, viewOf } from "@wellduel/engine";
import { newReferee } from "../recording.ts";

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

class Duel extends Room {
  state = new State();
  #referee = newReferee();
  #seats = [];
  #revisions = [];
  #startMs = 0;

  onCreate() {
    this.state.boards.push(new Board(), new Board());
    this.onMessage("key", (client, { key, down }) => {
      const seat = this.#seats.indexOf(client.sessionId);
      if (seat >= 0 && this.state.playing && KEYS.includes(key) && typeof down === "boolean")
        this.#referee.key(seat, key, down);
    });
    this.setSimulationInterval(() => this.#step(), 1000 / 60);
  }

  onJoin(client) {
    if (this.#seats.length === 2 || this.#seats.push(client.sessionId) < 2) return;
    this.#startMs = this.clock.elapsedTime;
    this.state.playing = true;
  }

  #step() {
    if (!this.state.playing) return;
    this.#referee.advance([0, 1], Math.floor((this.clock.elapsedTime - this.#startMs) * 0.06));
    for (const board of this.#referee.match.boards) {
      if (this.#revisions[board.seat] === board.revision) continue;
      this.#revisions[board.seat] = board.revision;
      const { rows, incoming, piece, next, hold, pieces, lines, score, level } = viewOf(board);
      const shared = this.state.boards[board.seat];
      copyList(rows, shared.rows);
      copyList(incoming, shared.incoming);
      copyList(piece?.cells.map(([x, y]) => 10 * Math.min(y, 24) + x) ?? [], shared.cells);
      Object.assign(shared, { kind: piece?.kind ?? "", next, hold: hold ?? "", pieces, lines, score, level });
    }
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("duel", Duel);
await server.listen(Number(process.argv[2]), "127.0.0.1");
console.log("listening");
