// Wellduel's engine in a Colyseus room, written as its docs recommend.
import { Room } from "@colyseus/core";
import { KEYS } from "@wellduel/engine";
import { newReferee } from "../recording.ts";
import { copyBoards, newState, serve } from "./shared.mjs";

class Duel extends Room {
  state = newState();
  #referee = newReferee();
  #seats = [];
  #revisions = [];
  #startMs = 0;

  onCreate() {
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
    copyBoards(this.#referee.match.boards, this.#revisions, this.state);
  }
}

await serve(Duel);
console.log("listening");
