import { randomBytes } from "node:crypto";
import { settle, testServer } from "./test-server.ts";

export { testDisk } from "./test-disk.ts";

export async function storedServer(disk, options = {}) {
  let isKilled = false;
  const logged = [];
  const storage = {
    async call(...request) {
      await disk.stalled;
      if (isKilled) return new Promise(() => {});
      const answer = await disk.direct.call(...request);
      if (disk.loseReplies) throw new Error("no reply");
      return answer;
    },
  };
  const server = testServer({
    storage,
    randomBytes,
    dealerFor: undefined,
    log: (line) => logged.push(line),
    ...options,
  });
  await server.game.recover();

  /** Lets time pass, and the disk answer as it does. */
  async function pass(seconds) {
    for (let step = 0; step < seconds * 10; step++) {
      await settle();
      server.clock.advance({ ms: 100 });
    }
    await settle();
  }

  async function member(name, address) {
    const client = await server.greeted(name, {}, address).ask({ type: "claim", name });
    return Object.assign(client, client.all("profile")[0], { type: undefined });
  }

  async function quickMatch(...players) {
    for (const player of players) await player.ask({ type: "queue", queued: true });
    await pass(4.1);
  }

  const kill = () => {
    isKilled = true;
  };
  return { ...server, pass, member, quickMatch, logged, kill };
}
