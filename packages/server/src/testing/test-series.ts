import { assert } from "vitest";
import type { GameServerOptions } from "../game-server.ts";
import { storedServer, testDisk } from "./stored-server.ts";
import { settle, type TestClient } from "./test-client.ts";
import type { TestDisk } from "./test-disk.ts";

export const AGREE = { type: "ready", rated: true };
const HELLO = { features: ["customRules"] };

/** The exact codes, also of errors that were sent under a broader one. */
export const causesOf = (client: TestClient) => client.all("error").map(({ code, detail }) => detail?.cause ?? code);

/** A server with storage, and steps for playing a series on it. */
export async function seriesServer(options: Partial<GameServerOptions> = {}, given?: TestDisk) {
  const disk = given ?? (await testDisk());
  const server = await storedServer(disk, options);

  /** In one step, which costs much less than `pass`. */
  async function skip(seconds: number) {
    server.clock.advance({ seconds });
    await settle();
  }

  async function open(name: string, secret?: string) {
    const client = server.greeted(name, { ...HELLO, secret });
    await settle();
    return client;
  }

  async function member(name: string) {
    const client = await (await open(name)).ask({ type: "claim", name });
    const [profile] = client.all("profile");
    assert(profile, "No profile was made.");
    return Object.assign(client, { id: profile.id, secret: profile.secret });
  }

  /** Leaves them on frame 0 of their first game. */
  async function quickMatch(...players: TestClient[]) {
    for (const player of players) await player.ask({ type: "queue", queued: true });
    await skip(1);
    await skip(3);
  }

  /** They top out on one frame, so two draw. */
  async function lose(...losers: TestClient[]) {
    for (const loser of losers) for (let drops = 0; drops < 30; drops++) loser.tap("hard");
    await skip(0.1);
  }

  /** Each loses a game in turn. It stops at the last one's result. */
  async function loseGames(...losers: TestClient[]) {
    for (const loser of losers) {
      if (loser.room?.result) await skip(5);
      if (loser.room?.phase === "countdown") await skip(3);
      await lose(loser);
    }
  }

  async function ratings() {
    const { items } = await disk.direct.call("leaderboard", { page: 1, size: 10 });
    return items.map(({ name, rating, ratedMatches }) => [name, Math.round(rating ?? 0), ratedMatches]);
  }

  /** Kills it once the journal is written. Returns its disk, for the next. */
  async function crash() {
    await skip(0.6);
    server.kill();
    return disk;
  }

  return { ...server, disk, skip, open, member, quickMatch, lose, loseGames, ratings, crash };
}
