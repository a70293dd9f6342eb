import fastify from "fastify";
import type { GameServer } from "../game-server.ts";
import { api } from "../http/api.ts";
import { ReverseProxy } from "../http/reverse-proxy.ts";

/** The real HTTP API of a game server, with no port, as a client's platform calls it. */
export async function injectedApi(game: GameServer) {
  const app = fastify();
  await app.register(api, { game, proxy: new ReverseProxy({}) });
  return async (
    path: string,
    { method, headers }: { method: "GET" | "POST" | "DELETE"; headers: Record<string, string> },
  ) => {
    const { rawPayload, statusCode } = await app.inject({ url: `/${path}`, method, headers });
    return new Response(new Uint8Array(rawPayload), { status: statusCode });
  };
}
