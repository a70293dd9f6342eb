import { isDeepStrictEqual } from "node:util";
import {
  type BoardChange,
  decodeServerMessage,
  type RoomMessage,
  type ServerMessage,
  type ServerMessageOf,
} from "@wellduel/protocol";
import { assert, expect } from "vitest";
import type { GameServer } from "../game-server.ts";
import type { Origin } from "../sessions/handlers/handler.ts";
import type { Receiver, Transport } from "../transport/transport.ts";

/** Calls to a database that have not been answered yet. */
export const underWay = new Set<Promise<unknown>>();

export async function settle(): Promise<void> {
  do {
    await Promise.allSettled(underWay);
    await new Promise((resolve) => setImmediate(resolve));
  } while (underWay.size > 0);
}

/** Both ends of a connection: the server's transport, and a client that keeps what it is sent. */
export interface TestClient extends Transport {
  /** Null if the connection was refused. */
  session: Receiver | null;
  readonly texts: string[];
  readonly messages: ServerMessage[];
  room: RoomMessage | null;
  boards: BoardChange[];
  epoch: number | undefined;
  closeCode: number | null;
  /** While false, it answers no ping. */
  reading: boolean;
  say(message: object): void;
  ask(message: object): Promise<TestClient>;
  tap(keys: string): void;
  all<Type extends ServerMessage["type"]>(type: Type): ServerMessageOf<Type>[];
  errors(): string[];
  forget(): ServerMessage[];
}

export function testClient(game: Pick<GameServer, "clock" | "connect">, address: string, origin?: Origin): TestClient {
  const client: TestClient = {
    session: null,
    texts: [],
    messages: [],
    room: null,
    boards: [],
    epoch: undefined,
    closeCode: null,
    reading: true,
    bufferedBytes: 0,
    say(message) {
      assert(client.session, "The connection was refused.");
      client.session.receive(JSON.stringify(message));
    },
    async ask(message) {
      client.say(message);
      await settle();
      return client;
    },
    tap(keys) {
      for (const key of keys.split(" ")) for (const down of [true, false]) client.say({ type: "input", key, down });
    },
    all: (type) => client.messages.filter((message): message is ServerMessageOf<typeof type> => message.type === type),
    errors: () => client.all("error").map(({ code }) => code),
    forget: () => client.messages.splice(0),
    send(text) {
      const message = decodeServerMessage(text);
      // Nothing leaves the server that its own schemas do not describe.
      assert(message, `The schemas have no such type: ${text}`);
      const raw = JSON.parse(text);
      // `expect` is slow, and is needed only to show a difference.
      if (!isDeepStrictEqual(message, raw)) expect(message).toEqual(raw);
      client.texts.push(text);
      client.messages.push(message);
      if (message.type === "room") client.room = message;
      if (message.type !== "state") return;
      if (message.complete) Object.assign(client, { boards: [], epoch: message.epoch });
      for (const board of message.boards) client.boards[board.seat] = { ...client.boards[board.seat], ...board };
    },
    ping: (payload) => game.clock.after(0, () => client.reading && client.session?.receivePong(payload)),
    close(code) {
      client.closeCode = code;
    },
  };
  client.session = game.connect(client, address, origin);
  return client;
}
