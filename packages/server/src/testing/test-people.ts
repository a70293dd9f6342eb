import type { ClientMessageOf } from "@wellduel/protocol";
import { assert } from "vitest";
import type { GameServerOptions } from "../game-server.ts";
import { storedServer, testDisk } from "./stored-server.ts";
import type { TestClient } from "./test-client.ts";

type Hello = Partial<ClientMessageOf<"hello">>;

export const seatNames = ({ room }: TestClient) => room?.seats.map((seat) => seat?.name ?? null);
export const personOf = (client: TestClient) => client.all("welcome")[0]?.person;

/** Ada has created a room. Each name has a device of its own, and the server can be killed and started again. */
export async function roomOfDevices(create: object = {}, options: Partial<GameServerOptions> = {}) {
  const disk = await testDisk();
  let server = await storedServer(disk, options);

  /** A new connection, as from a new tab or a reload. */
  const open = (name: string, hello: Hello = {}) =>
    server.greeted(name, { device: name.padEnd(16, "."), features: ["people"], ...hello });
  const ada = await open("Ada").ask({ type: "create", ...create });
  assert(ada.room, "The room was not created.");
  const { code } = ada.room;

  return {
    ada,
    code,
    open,
    server: () => server,
    join: (name: string, hello?: Hello) => open(name, hello).ask({ type: "join", code }),
    watch: (name: string, hello?: Hello) => open(name, hello).ask({ type: "watch", code }),
    async pass(seconds: number) {
      await server.pass(Math.min(seconds, 1));
      server.clock.advance({ seconds: Math.max(0, seconds - 1) });
    },
    async restart() {
      await server.pass(1);
      server.kill();
      server = await storedServer(disk, options);
    },
  };
}
