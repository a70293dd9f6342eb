import { randomBytes } from "node:crypto";
import type { GameServerOptions } from "../game-server.ts";
import type { AnswerOf, ArgumentsOf, Operation, Storage } from "../storage/storage.ts";
import { settle, type TestClient } from "./test-client.ts";
import type { TestDisk } from "./test-disk.ts";
import { testServer } from "./test-server.ts";

export { testDisk } from "./test-disk.ts";

export async function storedServer(disk: TestDisk, options: Partial<GameServerOptions> = {}) {
  let isKilled = false;
  const logged: string[] = [];
  const storage: Storage = {
    async call<Name extends Operation>(name: Name, ...values: ArgumentsOf<Name>): Promise<AnswerOf<Name>> {
      await disk.stalled;
      if (isKilled) return new Promise<never>(() => {});
      const answer = await disk.direct.call(name, ...values);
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
  async function pass(seconds: number) {
    for (let step = 0; step < seconds * 10; step++) {
      await settle();
      server.clock.advance({ ms: 100 });
    }
    await settle();
  }

  async function member(name: string, address?: string) {
    const client = await server.greeted(name, {}, address).ask({ type: "claim", name });
    return Object.assign(client, client.all("profile")[0], { type: undefined });
  }

  async function quickMatch(...players: TestClient[]) {
    for (const player of players) await player.ask({ type: "queue", queued: true });
    await pass(4.1);
  }

  const kill = () => {
    isKilled = true;
  };
  return { ...server, pass, member, quickMatch, logged, kill };
}
