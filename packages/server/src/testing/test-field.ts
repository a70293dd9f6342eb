import type { ClientMessageOf } from "@wellduel/protocol";
import { assert } from "vitest";
import type { GameServerOptions } from "../game-server.ts";
import { storedServer, testDisk } from "./stored-server.ts";
import type { TestClient } from "./test-client.ts";

type Create = Partial<ClientMessageOf<"create">>;

/** A room of many seats with so many plain clients in it, the first its host. The server can be killed and started again. */
export async function field(count: number, create: Create = {}, options: Partial<GameServerOptions> = {}) {
  const disk = await testDisk();
  let server = await storedServer(disk, options);
  const open = (name: string, hello: Partial<ClientMessageOf<"hello">> = {}) =>
    server.greeted(name, { device: name.padEnd(16, "."), features: ["manySeats"], ...hello });
  const host = await open("P0").ask({ type: "create", seats: count, ...create });
  assert(host.room, "The room was not created.");
  const { code } = host.room;
  const join = (name: string) => open(name).ask({ type: "join", code });
  const players = [host];
  while (players.length < count) players.push(await join(`P${players.length}`));

  return {
    host,
    players,
    code,
    open,
    join,
    server: () => server,
    watch: (name: string) => open(name).ask({ type: "watch", code }),
    pass: (seconds: number) => server.pass(seconds),
    /** Starts a match of these, and waits out its countdown. */
    async begin(playing: readonly TestClient[] = players) {
      for (const player of playing) player.say({ type: "ready" });
      if (host.room?.phase !== "countdown") host.say({ type: "start" });
      await server.pass(3.1);
    },
    /** One after another, each with time for its place to be sent. */
    async topOut(...losers: TestClient[]) {
      for (const loser of losers) {
        server.topOut(loser);
        await server.pass(0.6);
      }
    },
    board: (seat: number) => server.game.directory.get(code)?.view.match?.hosted.match.boards[seat],
    async restart() {
      await server.pass(1);
      server.kill();
      server = await storedServer(disk, options);
    },
  };
}
