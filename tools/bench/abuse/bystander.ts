import { setTimeout as sleep } from "node:timers/promises";
import { WIDTH } from "@wellduel/engine";
import { ADDRESSES, clientAt } from "./row.ts";

/** Over a frame, since a player is sent at most one state in each. */
const KEY_GAP_MS = 20;
/** What takes longer than this has failed. */
const TIMEOUT_MS = 10_000;
/** More than enough to top out. */
const DROPS = 30;

/** Gives undefined if it fails or is late. */
const inTime = <Value>(waiting: Promise<Value>) =>
  Promise.race([waiting.catch(() => undefined), sleep(TIMEOUT_MS, undefined, { ref: false })]);

/** Two players at another address, whose match is counting down when this returns. */
export async function startBystander(url: string) {
  const [player, rival] = [clientAt(url, ADDRESSES.bystander), clientAt(url, ADDRESSES.bystander)];
  await Promise.all([player.hello({ name: "Ada" }), rival.hello({ name: "Grace" })]);
  const { code } = await player.ask({ type: "create", ready: true, settings: { public: false } }, "room");
  await rival.ask({ type: "join", code }, "room");
  rival.send({ type: "ready" });
  const started = inTime(player.next("state", ({ epoch }) => epoch !== undefined));

  function moveToWall(column: number) {
    player.send({ type: "input", key: column === 0 ? "wallLeft" : "wallRight", down: true });
    return player.next("state", ({ boards }) =>
      boards.some(({ seat, piece }) => seat === 0 && piece?.cells.some(([x]) => x === column)),
    );
  }

  return {
    code,
    started,

    /** Moves a piece from wall to wall for a time. Gives the delay from each key to the state that shows it. */
    async play(forMs: number): Promise<number[]> {
      const delaysMs: number[] = [];
      const endMs = performance.now() + forMs;
      for (let turn = 0; performance.now() < endMs; turn++) {
        await sleep(KEY_GAP_MS);
        const sentMs = performance.now();
        const state = await inTime(moveToWall(turn % 2 === 0 ? 0 : WIDTH - 1));
        // A stall also delays each key that would have been pressed during it.
        const delayMs = state ? performance.now() - sentMs : TIMEOUT_MS;
        for (let leftMs = delayMs; leftMs > 0; leftMs -= KEY_GAP_MS) delaysMs.push(leftMs);
      }
      return delaysMs;
    },

    /** Tops out. Gives whether the result was announced as stored, and can be fetched. */
    async finish(): Promise<boolean> {
      const ending = inTime(player.next("room", ({ result }) => result?.stored === true));
      for (let drop = 0; drop < DROPS; drop++) player.send({ type: "input", key: "hard", down: true });
      const match = (await ending)?.result?.match;
      return match !== undefined && (await inTime(fetch(`${url}/api/matches/${match}`)))?.ok === true;
    },
  };
}
