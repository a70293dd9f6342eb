import { itemAt } from "@wellduel/engine";
import { seededDraw } from "@wellduel/engine/testing";
import { LIMITS } from "@wellduel/protocol";
import { until } from "../../common/wait.ts";
import { PacedPlayer } from "../field/player.ts";
import { playFor, topOut } from "./play.ts";

const STEP_TIMEOUT_MS = 2 * LIMITS.reclaimMs;

const draw = seededDraw(1);

/** A match of many seats, with new connections. All but its host then leave, top out or lose their connection. */
export async function playField(url: string, seats: number): Promise<boolean> {
  const players = Array.from({ length: seats }, (_, number) => new PacedPlayer(url, number, number === 0, draw));
  const clients = players.map(({ client }) => client);
  const [host, guests] = [itemAt(clients, 0), clients.slice(1)];
  try {
    host.enter({ type: "create", seats });
    if (!(await until(() => host.room, STEP_TIMEOUT_MS))) throw new Error("The room was not created.");
    for (const guest of guests) guest.enter({ type: "join", code: host.room?.code ?? "" });
    if (!(await until(() => guests.every(({ room }) => room), STEP_TIMEOUT_MS))) throw new Error("Not all could join.");
    for (const client of clients) client.send({ type: "ready" });
    await playFor(players, 30_000 + draw(50_000));
    for (const [number, guest] of guests.entries()) {
      if (number % 3 === 0) guest.leave();
      else if (number % 3 === 1) topOut(guest);
      else guest.stop();
    }
    return await until(() => host.room?.result, STEP_TIMEOUT_MS);
  } finally {
    for (const client of clients) client.stop();
  }
}
