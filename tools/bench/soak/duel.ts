import { seededDraw } from "@wellduel/engine/testing";
import { LIMITS } from "@wellduel/protocol";
import { until } from "../../common/wait.ts";
import { Playback } from "../hosting/playback.ts";
import type { Listener } from "../hosting/server-under-test.ts";
import { connect } from "../hosting/wellduel.ts";
import { playFor, topOut } from "./play.ts";

const draw = seededDraw(1);

/** A duel with new connections, new profiles and a spectator. It ends by a leave, a top-out or a lost connection. */
export async function playDuel(url: string, id: number): Promise<boolean> {
  const playback = new Playback();
  const quiet: Listener = { isSampled: false, bytes() {}, started() {}, board() {} };
  const listener = { ...quiet, started: () => playback.started() };
  const host = await connect(url, `Host ${id}`, id, listener, { type: "create", ready: true });
  const guest = await connect(url, `Guest ${id}`, id, listener, { type: "join", code: host.code });
  let isOver = false;
  const spectator = await connect(url, "Fan", id, quiet, { type: "watch", code: host.code }, () => {
    isOver = true;
  });
  guest.send({ type: "ready" });
  spectator.send({ type: "chat", text: `Match ${id}` });
  playback.seats = [host.seat, guest.seat];
  await playFor([playback], 10_000 + draw(50_000));
  if (id % 3 === 0) guest.send({ type: "leave" });
  else if (id % 3 === 1) topOut(guest);
  else guest.close();
  await until(() => isOver, 2 * LIMITS.reclaimMs);
  for (const each of [host, guest, spectator]) each.close();
  return isOver;
}
