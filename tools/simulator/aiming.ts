import type { Client } from "@wellduel/client-core";
import { type Draw, itemAt, STRATEGIES } from "@wellduel/engine";

/** In a match of many boards: a player aims at a random seat or by a random strategy, and anyone else follows two boards. */
export function aimOrFollow(client: Client, draw: Draw): void {
  const seats = client.game.confirmed.smallBoards.flatMap(({ seat, end }) => (end ? [] : seat));
  const anySeat = () => itemAt(seats, draw(seats.length));
  if (!client.matchIsOn || seats.length === 0) return;
  if (!client.isPlaying) client.send({ type: "follow", seats: [anySeat(), anySeat()] });
  else if (draw(2) === 0) client.send({ type: "target", seat: anySeat() });
  else client.send({ type: "target", strategy: itemAt(STRATEGIES, draw(STRATEGIES.length)) });
}
