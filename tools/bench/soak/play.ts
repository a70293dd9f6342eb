import { setTimeout as sleep } from "node:timers/promises";
import type { ClientMessage } from "@wellduel/protocol";

const STEP_MS = 8;
const DROPS_TO_TOP_OUT = 60;

interface Playing {
  play(nowMs: number): unknown;
}

const playing = new Set<Playing>();
// One timer for all costs the load generator far less than one each.
setInterval(() => {
  for (const each of playing) each.play(performance.now());
}, STEP_MS).unref();

export async function playFor(players: readonly Playing[], ms: number): Promise<void> {
  for (const each of players) playing.add(each);
  await sleep(ms);
  for (const each of players) playing.delete(each);
}

export function topOut(player: { send(message: ClientMessage): unknown }): void {
  for (let drop = 0; drop < DROPS_TO_TOP_OUT; drop++) player.send({ type: "input", key: "hard", down: true });
}
