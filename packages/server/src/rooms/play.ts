import { itemAt } from "@wellduel/engine";
import { type ClientMessageOf, Refusal } from "@wellduel/protocol";
import type { Room } from "./room.ts";
import { COUNTDOWN_MS } from "./round.ts";
import type { Player } from "./seating.ts";

type PlayMessage = ClientMessageOf<"input" | "keys" | "beat" | "ready" | "pause" | "configure">;

/** Does what a seated player asks of their room. */
export function play(room: Room, player: Player, message: PlayMessage): void {
  switch (message.type) {
    case "input": {
      const seat = message.seat ?? itemAt(player.seats, 0);
      checkSeat(player, seat);
      room.round?.hosted.input(player, seat, message);
      break;
    }
    case "beat":
      room.round?.hosted.stamp(player, message.epoch, [], message.frame);
      break;
    case "keys":
      for (const { seat } of message.inputs) checkSeat(player, seat);
      room.round?.hosted.stamp(player, message.epoch, message.inputs, message.frame);
      break;
    case "ready":
      setReady(room, player, message.ready ?? true);
      break;
    case "pause":
      wishPause(room, player, message.paused);
      break;
    case "configure":
      if (player !== room.seating.host) throw new Refusal("not_host");
      if (room.matchIsOn) throw new Refusal("match_on");
      // A change clears the result, and with it the claim of whoever is next.
      if (room.line.outgoing) throw new Refusal("seat_promised");
      room.configure(message);
      break;
  }
}

function checkSeat({ seats }: Player, seat: number): void {
  if (!seats.includes(seat)) throw new Refusal("not_your_seat", { given: String(seat) });
}

function setReady(room: Room, player: Player, ready: boolean): void {
  if (room.matchIsOn || player.ready === ready) return;
  if (ready && room.line.outgoing === player && !player.bot) throw new Refusal("seat_promised");
  if (ready) room.checkMayStart(player);
  player.ready = ready;
  if (!room.startIfReady()) room.announce();
}

/** A pause needs every player's consent, and ends when any of them withdraws it. */
function wishPause(room: Room, player: Player, wanted: boolean): void {
  const { round, seating } = room;
  if (!round || !(round.isRunning || round.saved.paused) || round.saved.end || player.wantsPause === wanted) return;
  if (round.saved.paused) {
    for (const each of seating.players) each.wantsPause = false;
    round.countDown(COUNTDOWN_MS);
    return;
  }
  if (wanted) room.chargeForPause(player);
  player.wantsPause = wanted;
  if (seating.players.every(({ wantsPause }) => wantsPause)) round.pause();
  room.announce();
}
