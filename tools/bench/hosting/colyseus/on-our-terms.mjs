// Wellduel's engine in a Colyseus room that saves as Wellduel does: batches of stamped keys, few patches, and a small heap.
import { Room } from "@colyseus/core";
import { INPUTS, isMeantFor } from "@wellduel/engine";
import { keepHeapSmall } from "../../../../packages/cli/src/server/heap.ts";
import { newReferee } from "../recording.ts";
import { copyBoards, newState, serve } from "./shared.mjs";

/** The fewest frames between two patches, unless a piece has locked. */
const GAP_FRAMES = 6;
/** A stamp may be this far ahead of the clock. */
const EARLY_FRAMES = 2;

/** As in Wellduel, a turn of the event loop does all its reads before its writes, so two batches can share a patch. */
const dueRooms = new Set();

function patchDueRooms() {
  for (const room of dueRooms) room.patch();
  dueRooms.clear();
}

class Duel extends Room {
  state = newState();
  // The room patches for itself. With no rate at all, Colyseus would run a 60 Hz timer for each room instead.
  patchRate = 60_000;
  #referee = newReferee();
  #seats = [];
  #revisions = [];
  #startMs = 0;
  #frame = 0;
  #patchedFrame = 0;

  onCreate() {
    this.onMessageBytes(0, (client, bytes) => {
      const seat = this.#seats.indexOf(client.sessionId);
      if (seat >= 0 && this.state.playing && bytes.length % 4 === 2) this.#applyBatch(seat, bytes);
    });
  }

  onJoin(client) {
    if (this.#seats.length === 2 || this.#seats.push(client.sessionId) < 2) return;
    this.#startMs = performance.now();
    this.state.playing = true;
    this.patch();
  }

  patch() {
    this.#patchedFrame = this.#frame;
    copyBoards(this.#referee.match.boards, this.#revisions, this.state);
    this.broadcastPatch();
  }

  /** The bytes are those of `batchBytes` in ../colyseus.ts. */
  #applyBatch(seat, bytes) {
    const referee = this.#referee;
    const [board, seats] = [referee.board(seat), [seat]];
    const { pieces } = board;
    const clockFrame = Math.floor((performance.now() - this.#startMs) * 0.06);
    const frame = Math.min(256 * bytes[0] + bytes[1], clockFrame + EARLY_FRAMES);
    for (let at = 2; at < bytes.length; at += 4) {
      const [key, down] = [INPUTS[bytes[at] >> 1], (bytes[at] & 1) === 1];
      referee.advance(seats, frame - bytes[at + 1]);
      if (key && isMeantFor(board, down, 256 * bytes[at + 2] + bytes[at + 3])) referee.key(seat, key, down);
    }
    referee.advance(seats, frame);
    this.#frame = Math.max(this.#frame, frame);
    if (board.pieces === pieces && this.#frame - this.#patchedFrame < GAP_FRAMES) return;
    if (dueRooms.size === 0) setImmediate(patchDueRooms);
    dueRooms.add(this);
  }
}

keepHeapSmall();
await serve(Duel);
console.log("listening");
