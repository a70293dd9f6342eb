import type { Socket } from "node:net";
import type { Connection, ServerChannel, Session } from "ssh2";
import * as z from "zod/mini";
import type { Admission, GameServer } from "./game-server.ts";
import { secretFor } from "./host-key.ts";
import { KeyRecords } from "./key-records.ts";
import { Login } from "./login.ts";
import { type RemoteSetup, RemoteTerminal } from "./remote-terminal.ts";
import { destinationOf, USAGE, VARIABLES } from "./request.ts";

/** From connecting to the first screen, which leaves time to read a fingerprint and type a passphrase. */
const LOGIN_MS = 60_000;
/** For the last words to get out. */
const CLOSE_WAIT_MS = 1000;
/** ssh2 would cut what is written into pieces of the size that a client asks for: of size 0, for ever. */
const usablePackets = z.object({ packetSize: z.number().check(z.minimum(1024)) });
/** Each costs a key exchange. OpenSSH asks for one in a gigabyte. */
const MOST_REKEYS = 8;
const LONGEST_VALUE = 64;

interface Surroundings {
  readonly game: GameServer;
  readonly hostKey: string;
  /** Those that have proved the key behind this secret. */
  visitsOf(secret: string): Visit[];
}

/**
 * One ssh connection, which gets one game and nothing else. ssh2 refuses whatever has no listener, and there is none for
 * subsystems such as sftp, for forwarding of ports, sockets, X11 or agents, or for signals.
 */
export class Visit {
  secret: string | undefined;
  #terminal: RemoteTerminal | null = null;
  #saved: Promise<void> | undefined;
  #hasSession = false;
  readonly #deadline: NodeJS.Timeout;

  constructor(
    private readonly socket: Socket,
    private readonly admission: Admission,
    private readonly around: Surroundings,
  ) {
    this.#deadline = setTimeout(() => socket.destroy(), LOGIN_MS);
    socket.once("close", () => {
      clearTimeout(this.#deadline);
      this.#terminal?.end(1);
      admission.leave();
    });
  }

  attend(connection: Connection): void {
    const login = new Login(this.admission.tryPassword, () => this.socket.destroy());
    let rekeys = 0;
    connection.on("rekey", () => ++rekeys > MOST_REKEYS && this.socket.destroy());
    connection.on("error", () => this.socket.destroy());
    connection.on("authentication", (context) => login.consider(context));
    connection.on("session", (accept, reject) => {
      if (this.#hasSession) return reject();
      this.#hasSession = true;
      this.secret = login.publicKey && secretFor(this.around.hostKey, login.publicKey);
      this.#serve(accept());
    });
  }

  /** Resolves once what is kept of it has been saved. */
  async close(why?: string): Promise<void> {
    if (this.#terminal) this.#terminal.end(1, why);
    else this.socket.destroy();
    await this.#saved;
  }

  #serve(session: Session): void {
    const environment: Record<string, string> = {};
    let window: RemoteSetup["window"] | undefined;
    // A request that wants no reply comes with no `accept` or `reject`.
    session.on("env", (accept, reject, { key, val }) => {
      const isTaken = VARIABLES.includes(key) && val.length <= LONGEST_VALUE;
      if (isTaken) environment[key] = val;
      (isTaken ? accept : reject)?.();
    });
    session.on("pty", (accept, _, info) => {
      window = { term: "term" in info ? String(info.term) : "", cols: info.cols, rows: info.rows };
      accept?.();
    });
    session.on("window-change", (accept, _, { cols, rows }) => {
      window &&= { ...window, cols, rows };
      this.#terminal?.resize(cols, rows);
      accept?.();
    });
    const open = async (channel: ServerChannel | undefined, command: string) => {
      if (!channel) return;
      channel.on("error", () => this.socket.destroy());
      if (!usablePackets.safeParse(channel.outgoing).success) return void this.socket.destroy();
      const destination = destinationOf(command);
      if (!destination || !window || window.term === "dumb") return this.#refuse(channel);
      const { socket, admission, secret, around } = this;
      const others = secret ? around.visitsOf(secret).filter((visit) => visit !== this) : [];
      const mayReclaim =
        secret !== undefined && !(await Promise.all(others.map((visit) => visit.#outlastsReturn()))).includes(true);
      const records = await KeyRecords.open(around.game, secret);
      if (socket.destroyed) return;
      clearTimeout(this.#deadline);
      const onEnd = () => {
        this.#saved = records.flush();
        this.#hangUpSoon();
      };
      this.#terminal = new RemoteTerminal({
        channel,
        socket,
        window,
        environment,
        game: around.game,
        admission,
        secret,
        records,
        mayReclaim,
        onEnd,
      });
      this.#terminal.start(destination);
    };
    session.on("shell", (accept) => open(accept(), "").catch(this.around.game.reportFault));
    session.on("exec", (accept, _, { command }) => open(accept(), command).catch(this.around.game.reportFault));
  }

  /** The same key has connected again. If that is because this connection has died, it makes way. */
  async #outlastsReturn(): Promise<boolean> {
    if (!this.#terminal || (await this.#terminal.isThere())) return true;
    await this.close();
    return false;
  }

  #refuse(channel: ServerChannel): void {
    channel.stderr.write(`${USAGE}\r\n`);
    channel.exit(1);
    channel.end();
    this.#hangUpSoon();
  }

  #hangUpSoon(): void {
    this.secret = undefined;
    setTimeout(() => this.socket.destroy(), CLOSE_WAIT_MS).unref();
  }
}
