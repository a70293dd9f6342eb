import type { IncomingMessage, Server } from "node:http";
import type { Socket } from "node:net";
import type { Duplex } from "node:stream";
import { Server as TlsServer } from "node:tls";
import { Refusal } from "@wellduel/protocol";
import { addressKey, isLoopback } from "../support/addresses.ts";
import type { Runtime } from "../support/runtime.ts";
import { addressLimits, HTTP_LIMITS } from "./limits.ts";
import { ConcurrencyLimit, RateLimit } from "./rate-limit.ts";
import { refuseSocket } from "./raw-refusal.ts";
import type { ReverseProxy } from "./reverse-proxy.ts";

/** Sockets for pages, beyond two for each of the game's connections. */
const SPARE_SOCKETS = 10_000;
/** Refused sockets that wait for their answer. Any more are closed at once. */
const MOST_DELAYED = 1000;
/** A socket that has to be cut off counts as this many new ones, so that its client cannot keep starting again. */
const FLOOD_PENALTY = 500;

/** Names a connection. Under TLS, a request's socket is another object than the one that was accepted. */
const endsOf = ({ remoteAddress, remotePort, localAddress }: Socket) =>
  `${remoteAddress} ${remotePort} ${localAddress}`;

/** Puts a check in front of an event's listeners. They hear the event only if the check calls `pass`. */
export function guardEvent<Values extends unknown[]>(
  server: Server,
  event: string,
  check: (pass: () => void, ...values: Values) => void,
): void {
  const listeners = server.listeners(event);
  server.removeAllListeners(event).on(event, (...values: Values) => {
    const pass = () => {
      for (const listener of listeners) listener.apply(server, values);
    };
    check(pass, ...values);
  });
}

/** Bounds the sockets that are open, and how fast an address opens them, before any byte is read. */
export class SocketLimiter {
  readonly #open: ConcurrencyLimit;
  readonly #opened: RateLimit;
  /** Each with its address. */
  readonly #counted = new Map<Socket, string>();
  readonly #byEnds = new Map<string, Socket>();
  #delayed = 0;

  constructor(
    private readonly runtime: Runtime<"clock" | "limits" | "metrics">,
    private readonly proxy: ReverseProxy,
  ) {
    const { sockets, connectionsPerMinute } = addressLimits(runtime.limits);
    this.#open = new ConcurrencyLimit(sockets);
    this.#opened = new RateLimit(runtime.clock, connectionsPerMinute);
  }

  guardConnections(server: Server): void {
    guardEvent(server, "connection", (pass, socket: Socket) => {
      const refusal = this.proxy.isProxy(socket) ? undefined : this.#admit(socket);
      if (refusal) this.#refuse(socket, refusal, !(server instanceof TlsServer));
      else pass();
    });
  }

  /** A proxy's sockets are not counted, so an upgrade through one counts as its client's new connection. */
  guardUpgrades(server: Server): void {
    guardEvent(server, "upgrade", (pass, request: IncomingMessage, socket: Duplex) => {
      const address = addressKey(this.proxy.addressOf(request));
      if (!this.proxy.isProxy(request.socket) || this.#opened.take(address).isAllowed) pass();
      else this.#refuse(socket, this.#opened.refusal, true);
    });
  }

  /** For a socket that has proved to be another node's, which stands for many players. */
  exempt(socket: Socket): void {
    const accepted = this.#byEnds.get(endsOf(socket)) ?? socket;
    const address = this.#counted.get(accepted);
    if (address !== undefined) this.#opened.take(address, -1);
    this.#forget(accepted);
  }

  /** For a socket that sends far more than requests need. */
  cutOff(socket: Socket, refusal: Refusal): void {
    this.#opened.take(addressKey(socket.remoteAddress ?? ""), FLOOD_PENALTY);
    this.runtime.metrics.refused(refusal.code);
    refuseSocket(socket, refusal);
  }

  #admit(socket: Socket): Refusal | undefined {
    const address = addressKey(socket.remoteAddress ?? "");
    const max = 2 * this.runtime.limits.connections + SPARE_SOCKETS;
    // The machine's own health check gets in, however full the server is.
    if (this.#counted.size >= max && !isLoopback(socket.remoteAddress ?? ""))
      return new Refusal("too_many_connections", { max });
    if (!this.#opened.take(address).isAllowed) return this.#opened.refusal;
    if (!this.#open.enter(address)) return this.#open.refusal;
    const ends = endsOf(socket);
    this.#counted.set(socket, address);
    this.#byEnds.set(ends, socket);
    socket.once("close", () => {
      this.#forget(socket);
      if (this.#byEnds.get(ends) === socket) this.#byEnds.delete(ends);
    });
    return undefined;
  }

  #forget(socket: Socket): void {
    const address = this.#counted.get(socket);
    if (address !== undefined) this.#open.leave(address);
    this.#counted.delete(socket);
  }

  /** Nothing can be said over TLS without the handshake, which is the cost to be saved. */
  #refuse(socket: Duplex, refusal: Refusal, canAnswer: boolean): void {
    this.runtime.metrics.refused(refusal.code);
    socket.on("error", () => {});
    const close = () => (canAnswer ? refuseSocket(socket, refusal) : socket.destroy());
    if (this.#delayed >= MOST_DELAYED) {
      close();
      return;
    }
    this.#delayed++;
    this.runtime.clock.after(HTTP_LIMITS.refusalDelayMs, () => {
      this.#delayed--;
      close();
    });
  }
}
