import { seededDealer, seededDraw } from "@wellduel/engine/testing";
import type { ClientMessageOf, WholeBoard } from "@wellduel/protocol";
import { VirtualClock } from "@wellduel/protocol/testing";
import { assert, expect, onTestFinished } from "vitest";
import { GameServer, type GameServerOptions } from "../game-server.ts";
import { type TestClient, testClient } from "./test-client.ts";

export { settle } from "./test-client.ts";

type Hello = Partial<ClientMessageOf<"hello">>;

interface LobbySetup {
  readonly create?: Partial<ClientMessageOf<"create">>;
  readonly hello?: Hello;
}

/** The real server on a virtual clock. The test fails on any fault that it has not taken out of `faults`. */
export function testServer(options: Partial<GameServerOptions> = {}) {
  const clock = new VirtualClock();
  const draw = seededDraw(1);
  const faults: unknown[] = [];
  const game = new GameServer({
    clock,
    randomBytes: (count) => Buffer.from(Array.from({ length: count }, () => draw(256))),
    dealerFor: (rules) => seededDealer(rules, draw(1000)),
    reportFault: (error) => faults.push(error),
    ...options,
  });
  onTestFinished(() => expect(faults).toEqual([]));

  const connect = (address = "10.0.0.1") => testClient(game, address);

  function greeted(name: string, hello: Hello = {}, address?: string) {
    const client = connect(address);
    client.say({ type: "hello", protocol: 1, name, ...hello });
    return client;
  }

  async function lobby({ create = {}, hello = {} }: LobbySetup = {}) {
    const ada = await greeted("Ada", hello).ask({ type: "create", ...create });
    assert(ada.room, "The room was not created.");
    const { code } = ada.room;
    const bob = await greeted("Bob").ask({ type: "join", code });
    return { ada, bob, code, room: await game.directory.find(code) };
  }

  function begin(...players: TestClient[]) {
    for (const player of players) player.say({ type: "ready" });
    clock.advance({ seconds: 3 });
  }

  /** Ada, with `hello`'s extras, against a plain Bob, on frame 0. */
  async function match(setup?: LobbySetup) {
    const seated = await lobby(setup);
    begin(seated.ada, seated.bob);
    return { ...seated, board: (seat: number) => seated.room?.view.match?.hosted.match.boards[seat] };
  }

  const spectator = (code: string) => greeted("Cy").ask({ type: "watch", code });

  function topOut(client: TestClient) {
    for (let drops = 0; drops < 30; drops++) client.tap("hard");
    clock.advance({ frames: 1 });
  }

  return { clock, game, faults, connect, greeted, lobby, begin, match, spectator, topOut };
}

export function leftmost({ piece }: Partial<WholeBoard>): number {
  assert(piece, "The board has no piece.");
  return Math.min(...piece.cells.map(([x]) => x));
}
