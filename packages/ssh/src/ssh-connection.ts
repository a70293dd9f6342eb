import type { Socket } from "node:net";
import type { Connection, Server, ServerChannel, Session } from "ssh2";
import * as z from "zod/mini";
import type { AddressShare } from "./address-shares.ts";
import type { Admission, GameBackend } from "./game-backend.ts";
import { secretFor } from "./host-key.ts";
import { CLOSING_LINES, NOTICES, type Notice, SSH_LIMITS } from "./limits.ts";
import { Login } from "./login.ts";
import { MeteredSocket } from "./metered-socket.ts";
import { PlayerRecords } from "./player-records.ts";
import { type RemoteSetup, RemoteTerminal } from "./remote-terminal.ts";
import { TaskQueue } from "./scheduler.ts";
import { destinationOf, offeredName, USAGE, VARIABLES } from "./session-options.ts";

/** Long enough for the last output to be sent. */
const CLOSE_WAIT_MS = 1000;
/** ssh2 splits output into packets of the size that the client asks for. With size 0 it would loop for ever. */
const usablePackets = z.object({ packetSize: z.number().check(z.minimum(1024)) });
const LONGEST_VALUE = 64;

interface ServerContext {
  readonly game: GameBackend;
  /** The host key that profiles follow from. There is none while the server has only a temporary one. */
  storedKey(): string | undefined;
  connections(): SshConnection[];
  readonly load: RemoteSetup["serverLoad"];
}

/**
 * One ssh connection, which gets one game and nothing else. ssh2 refuses whatever has no listener, and there is none for
 * subsystems such as sftp, for forwarding of ports, sockets, X11 or agents, or for signals.
 */
export class SshConnection {
  secret: string | undefined;
  #terminal: RemoteTerminal | null = null;
  #saved: Promise<void> | undefined;
  #hasSession = false;
  #guestNotice: Notice | undefined;
  readonly #deadline: NodeJS.Timeout;
  readonly #tasks: TaskQueue;
  readonly #metered: MeteredSocket;

  constructor(
    private readonly socket: Socket,
    private readonly admission: Admission,
    private readonly share: AddressShare,
    private readonly context: ServerContext,
  ) {
    this.#deadline = setTimeout(() => socket.destroy(), SSH_LIMITS.loginMs);
    this.#tasks = new TaskQueue(share.scheduler, (error) => this.#fail(error));
    this.#metered = new MeteredSocket(socket, this.#tasks, (limit) => this.close(CLOSING_LINES[limit]));
    socket.once("close", () => {
      clearTimeout(this.#deadline);
      this.#tasks.close();
      this.#terminal?.end(1);
      admission.leave();
    });
  }

  start(protocol: Server): void {
    // Its types ask for a socket, but ssh2 takes any duplex stream.
    this.#tasks.add(() => Reflect.apply(protocol.injectSocket, protocol, [this.#metered]));
  }

  handle(connection: Connection): void {
    const login = new Login(this.admission.tryPassword, () => this.socket.destroy());
    let rekeys = 0;
    connection.on("rekey", () => ++rekeys > SSH_LIMITS.rekeys && this.close(CLOSING_LINES.rekeys));
    connection.on("error", () => this.socket.destroy());
    connection.on("authentication", (attempt) => this.#tasks.add(() => login.authenticate(attempt)));
    connection.on("ready", () => {
      this.#metered.isLoggedIn = true;
    });
    connection.on("session", (accept, reject) => {
      if (this.#hasSession) return reject();
      this.#hasSession = true;
      this.#identify(login);
      this.#serve(accept(), login.userName);
    });
  }

  /** Resolves once the player's records have been saved. */
  async close(why?: string): Promise<void> {
    if (this.#terminal) this.#terminal.end(1, why);
    else this.socket.destroy();
    await this.#saved;
  }

  #identify({ publicKey, offeredTooLargeKey }: Login): void {
    const hostKey = this.context.storedKey();
    if (publicKey && hostKey) this.secret = secretFor(hostKey, publicKey);
    else if (publicKey) this.#guestNotice = NOTICES.temporaryHostKey;
    else if (offeredTooLargeKey) this.#guestNotice = NOTICES.keyTooCostly;
  }

  #serve(session: Session, userName: string): void {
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
      const destination = destinationOf(command, userName);
      if (!destination || !window || window.term === "dumb") return this.#refuse(channel);
      const { socket, admission, secret, share, context } = this;
      const others = secret
        ? context.connections().filter((connection) => connection !== this && connection.secret === secret)
        : [];
      const mayReclaim =
        secret !== undefined &&
        !(await Promise.all(others.map((connection) => connection.#closeUnlessAlive()))).includes(true);
      const records = await PlayerRecords.open(context.game, secret, share.saves);
      if (socket.destroyed) return;
      clearTimeout(this.#deadline);
      const onEnd = () => {
        this.#saved = records.flush();
        this.#disconnectSoon();
      };
      this.#tasks.add(() => {
        if (!window) return;
        this.#terminal = new RemoteTerminal({
          ...{ channel, socket, window, environment, admission, secret, records, mayReclaim, share, onEnd },
          game: context.game,
          serverLoad: context.load,
          offeredName: offeredName(userName),
          tasks: this.#tasks,
          mayClaim: this.#guestNotice !== NOTICES.temporaryHostKey,
          openReplayBytes: () => this.#openReplayBytes(),
        });
        this.#terminal.start(destination, this.#guestNotice);
      });
    };
    session.on("shell", (accept) => open(accept(), "").catch(this.context.game.reportFault));
    session.on("exec", (accept, _, { command }) => open(accept(), command).catch(this.context.game.reportFault));
  }

  /** For when the same key connects again. Closes this connection if it is dead, and returns whether it is alive. */
  async #closeUnlessAlive(): Promise<boolean> {
    if (!this.#terminal || (await this.#terminal.isAlive())) return true;
    await this.close();
    return false;
  }

  #openReplayBytes() {
    const open = { address: 0, server: 0 };
    for (const connection of this.context.connections()) {
      const bytes = connection.#terminal?.openReplayBytes ?? 0;
      open.server += bytes;
      if (connection.share === this.share) open.address += bytes;
    }
    return open;
  }

  #fail(error: unknown): void {
    if (this.#terminal) this.#terminal.failed(error);
    else {
      this.context.game.reportFault(error);
      this.socket.destroy();
    }
  }

  #refuse(channel: ServerChannel): void {
    channel.stderr.write(`${USAGE}\r\n`);
    channel.exit(1);
    channel.end();
    this.#disconnectSoon();
  }

  #disconnectSoon(): void {
    this.secret = undefined;
    setTimeout(() => this.socket.destroy(), CLOSE_WAIT_MS).unref();
  }
}
