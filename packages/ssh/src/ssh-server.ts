import { createServer, type Server, type Socket } from "node:net";
import { Refusal } from "@wellduel/protocol";
import ssh2 from "ssh2";
import type { GameServer } from "./game-server.ts";
import { fingerprintOf } from "./host-key.ts";
import { Visit } from "./visit.ts";

/** A peer that has gone without a word is found by the kernel, outside a room too. */
const KEEP_ALIVE_MS = 10_000;
/** Inflating is a way to make a small packet large. */
const ALGORITHMS = { compress: ["none" as const] };

export interface SshServer {
  /** The caller makes it listen. */
  readonly listener: Server;
  readonly fingerprint: string;
  close(why: string): Promise<void>;
}

/** Serves the terminal client to whoever connects. */
export function sshServer(game: GameServer, hostKey: string): SshServer {
  const visits = new Map<string, Visit>();
  const nameOf = (address: string | undefined, port: number | undefined) => `${address} ${port}`;
  const countOf = (secret: string) => [...visits.values()].filter((visit) => visit.secret === secret).length;
  const protocol = new ssh2.Server(
    { hostKeys: [hostKey], ident: "Wellduel", algorithms: ALGORITHMS },
    (connection, { ip, port }) => {
      const visit = visits.get(nameOf(ip, port));
      if (visit) visit.attend(connection);
      else connection.on("error", () => {}).end();
    },
  );

  /** A connection counts from its first byte, before any key exchange is paid for. */
  function accept(socket: Socket): void {
    const { remoteAddress = "", remotePort } = socket;
    const name = nameOf(remoteAddress, remotePort);
    socket.on("error", () => socket.destroy());
    try {
      visits.set(name, new Visit(socket, game.admit(remoteAddress), { game, hostKey, countOf }));
      socket.once("close", () => visits.delete(name));
      protocol.injectSocket(socket);
    } catch (error) {
      if (!(error instanceof Refusal)) game.reportFault(error);
      socket.end(error instanceof Refusal ? `${error.message}\r\n` : "", () => socket.destroy());
    }
  }

  const listener = createServer({ noDelay: true, keepAlive: true, keepAliveInitialDelay: KEEP_ALIVE_MS }, accept);
  return {
    listener,
    fingerprint: fingerprintOf(hostKey),
    async close(why) {
      listener.close();
      await Promise.all([...visits.values()].map((visit) => visit.close(why)));
    },
  };
}
