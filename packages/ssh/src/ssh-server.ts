import { createServer, type Server, type Socket } from "node:net";
import { Refusal, systemClock } from "@wellduel/protocol";
import ssh2 from "ssh2";
import { AddressShares } from "./address-shares.ts";
import type { GameBackend } from "./game-backend.ts";
import { fingerprintOf } from "./host-key.ts";
import { SshConnection } from "./ssh-connection.ts";

/** TCP keep-alive detects a dead peer, also outside a room. */
const KEEP_ALIVE_MS = 10_000;
/** No compression, since a small packet could inflate to a huge one. Older key exchanges can block the thread for seconds. */
const ALGORITHMS: ssh2.Algorithms = {
  compress: ["none"],
  kex: ["curve25519-sha256", "curve25519-sha256@libssh.org", "ecdh-sha2-nistp256"],
};

interface SshServer {
  /** The caller makes it listen. */
  readonly listener: Server;
  readonly fingerprint: string;
  /** Gives the stored host key to a server that began with a temporary one. It is for the connections to come. */
  useStoredKey(hostKey: string): void;
  close(why: string): Promise<void>;
}

/** Serves the terminal client to whoever connects. Profiles follow from the host key, so a temporary one gives none. */
export function sshServer(
  game: GameBackend,
  firstKey: string,
  { isTemporary = false, cpuMs = systemClock.now } = {},
): SshServer {
  const connections = new Map<string, SshConnection>();
  const shares = new AddressShares({ clock: systemClock, cpuMs, nextTurn: (task) => void setImmediate(task) });
  const nameOf = (address: string | undefined, port: number | undefined) => `${address} ${port}`;
  const protocolWith = (hostKey: string) =>
    new ssh2.Server({ hostKeys: [hostKey], ident: "Wellduel", algorithms: ALGORITHMS }, (connection, { ip, port }) => {
      const known = connections.get(nameOf(ip, port));
      if (known) known.handle(connection);
      else connection.on("error", () => {}).end();
    });
  let protocol = protocolWith(firstKey);
  let storedKey = isTemporary ? undefined : firstKey;
  const context = {
    game,
    storedKey: () => storedKey,
    connections: () => [...connections.values()],
    load: { reviews: 0 },
  };

  /** A connection counts from its first byte, before any key exchange is paid for. */
  function accept(socket: Socket): void {
    const { remoteAddress = "", remotePort } = socket;
    const name = nameOf(remoteAddress, remotePort);
    socket.on("error", () => socket.destroy());
    try {
      const admission = game.admit(remoteAddress);
      const { share, leave } = shares.join(admission.address ?? remoteAddress);
      const connection = new SshConnection(socket, admission, share, context);
      connections.set(name, connection);
      socket.once("close", () => {
        connections.delete(name);
        leave();
      });
      connection.start(protocol);
    } catch (error) {
      if (!(error instanceof Refusal)) game.reportFault(error);
      socket.end(error instanceof Refusal ? `${error.message}\r\n` : "", () => socket.destroy());
    }
  }

  const listener = createServer({ noDelay: true, keepAlive: true, keepAliveInitialDelay: KEEP_ALIVE_MS }, accept);
  return {
    listener,
    fingerprint: fingerprintOf(firstKey),
    useStoredKey(hostKey) {
      protocol = protocolWith(hostKey);
      storedKey = hostKey;
    },
    async close(why) {
      listener.close();
      await Promise.all([...connections.values()].map((connection) => connection.close(why)));
    },
  };
}
