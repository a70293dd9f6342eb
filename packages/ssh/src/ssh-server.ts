import { createServer, type Server, type Socket } from "node:net";
import { Refusal } from "@wellduel/protocol";
import ssh2 from "ssh2";
import type { GameServer } from "./game-server.ts";
import { fingerprintOf } from "./host-key.ts";
import { Visit } from "./visit.ts";

/** A peer that has gone without a word is found by the kernel, outside a room too. */
const KEEP_ALIVE_MS = 10_000;
/** Inflating is a way to make a small packet large, and the older key exchanges take the server's thread for up to seconds. */
const ALGORITHMS: ssh2.Algorithms = {
  compress: ["none"],
  kex: ["curve25519-sha256", "curve25519-sha256@libssh.org", "ecdh-sha2-nistp256"],
};
/** Far above keys, pastes and the protocol's own traffic. */
const MOST_BYTES_A_SECOND = 64 * 1024;
/** The game stops writing long before this. What is left is ssh's own replies, to a client that asks and never reads. */
const MOST_UNREAD_BYTES = 1024 * 1024;

function bound(socket: Socket): void {
  let second = { sinceMs: 0, bytes: 0 };
  socket.prependListener("data", ({ length }) => {
    const nowMs = performance.now();
    if (nowMs - second.sinceMs > 1000) second = { sinceMs: nowMs, bytes: 0 };
    second.bytes += length;
    if (second.bytes > MOST_BYTES_A_SECOND || socket.writableLength > MOST_UNREAD_BYTES) socket.destroy();
  });
}

interface SshServer {
  /** The caller makes it listen. */
  readonly listener: Server;
  readonly fingerprint: string;
  close(why: string): Promise<void>;
}

/** Serves the terminal client to whoever connects. */
export function sshServer(game: GameServer, hostKey: string): SshServer {
  const visits = new Map<string, Visit>();
  const nameOf = (address: string | undefined, port: number | undefined) => `${address} ${port}`;
  const visitsOf = (secret: string) => [...visits.values()].filter((visit) => visit.secret === secret);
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
      visits.set(name, new Visit(socket, game.admit(remoteAddress), { game, hostKey, visitsOf }));
      socket.once("close", () => visits.delete(name));
      protocol.injectSocket(socket);
      bound(socket);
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
