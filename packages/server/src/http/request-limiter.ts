import type { IncomingMessage, Server, ServerResponse } from "node:http";
import type { Socket } from "node:net";
import { setImmediate as nextTurn } from "node:timers/promises";
import { Server as TlsServer } from "node:tls";
import { Refusal } from "@wellduel/protocol";
import { addressKey } from "../support/addresses.ts";
import type { Runtime } from "../support/runtime.ts";
import { sleep } from "../support/timeout.ts";
import { TokenBucket } from "../support/token-bucket.ts";
import { FairQueue } from "./fair-queue.ts";
import { addressLimits, HTTP_LIMITS } from "./limits.ts";
import { ConcurrencyLimit, RateLimit } from "./rate-limit.ts";
import { refuseRequest } from "./raw-refusal.ts";
import type { ReverseProxy } from "./reverse-proxy.ts";
import { guardEvent, type SocketLimiter } from "./socket-limiter.ts";

/** Requests begun in one turn of the event loop. Players' keys are read between turns. */
const REQUESTS_A_TURN = 4;
const HEALTH_PATHS = ["/healthz", "/readyz"];
/** Node skips blank lines and unwanted bodies without counting them, so what each socket has sent is checked this often. */
const SWEEP_MS = 100;
/** Far more than a request's head and body may be. */
const BYTES_A_REQUEST = 128 * 1024;

interface Connection {
  /** Null for a proxy's, which carries many clients' requests. */
  readonly pace: TokenBucket | null;
  unanswered: number;
  /** How much of what has been written to it has been counted against its pace. */
  countedBytes: number;
  /** Settles when the latest request has been answered. */
  answered: Promise<void>;
  /** Ends the wait for the answer that is being sent. */
  onClose?: () => void;
  mostBytesRead: number;
}

/** Stands before every route: paces each connection, counts each address's requests, and takes the addresses in turn. */
export class RequestLimiter {
  readonly #connections = new Map<Socket, Connection>();
  readonly #requests: RateLimit;
  readonly #healthChecks: RateLimit;
  readonly #open: ConcurrencyLimit;
  readonly #turns: FairQueue;

  constructor(
    private readonly runtime: Runtime<"clock" | "limits" | "metrics" | "reportFault">,
    private readonly proxy: ReverseProxy,
    private readonly sockets: SocketLimiter,
    private readonly unreadMs: number,
  ) {
    const { clock } = runtime;
    const { requestsPerMinute, healthChecksPerMinute, openRequests } = addressLimits(runtime.limits);
    this.#requests = new RateLimit(clock, requestsPerMinute);
    this.#healthChecks = new RateLimit(clock, healthChecksPerMinute);
    this.#open = new ConcurrencyLimit(openRequests);
    this.#turns = new FairQueue(clock, { slots: REQUESTS_A_TURN, mostWaiting: openRequests });
  }

  guard(server: Server): void {
    server.on(server instanceof TlsServer ? "secureConnection" : "connection", (socket: Socket) => this.#track(socket));
    guardEvent(server, "request", (pass, request: IncomingMessage, response: ServerResponse) =>
      this.#receive(request, response, pass),
    );
  }

  /** From now on the socket is the game's, with limits of its own. */
  release(socket: Socket): void {
    this.#connections.delete(socket);
  }

  /** Watches what sockets send until the returned function is called. */
  watch(): () => void {
    const timer = setInterval(() => {
      for (const [socket, { pace, mostBytesRead }] of this.#connections)
        if (pace && socket.bytesRead > mostBytesRead)
          this.sockets.cutOff(socket, new Refusal("too_large", { max: HTTP_LIMITS.bodyBytes }));
    }, SWEEP_MS).unref();
    return () => clearInterval(timer);
  }

  #track(socket: Socket): void {
    const { requestBurst, requestsPerSecond } = HTTP_LIMITS;
    const pace = this.proxy.isProxy(socket)
      ? null
      : new TokenBucket(this.runtime.clock, requestBurst, requestsPerSecond);
    const connection: Connection = {
      pace,
      unanswered: 0,
      countedBytes: 0,
      answered: Promise.resolve(),
      mostBytesRead: BYTES_A_REQUEST,
    };
    this.#connections.set(socket, connection);
    socket.once("close", () => {
      this.#connections.delete(socket);
      connection.onClose?.();
    });
  }

  #receive(request: IncomingMessage, response: ServerResponse, route: () => void): void {
    const { socket } = request;
    const connection = this.#connections.get(socket);
    if (!connection || socket.destroyed) return;
    const max = HTTP_LIMITS.pipelinedRequests;
    if (++connection.unanswered > max) {
      this.sockets.cutOff(socket, new Refusal("too_many_from_address", { max }));
      return;
    }
    connection.mostBytesRead = Math.min(socket.bytesRead, connection.mostBytesRead) + BYTES_A_REQUEST;
    connection.answered = connection.answered
      .then(() => this.#answer(connection, request, response, route))
      .catch(this.runtime.reportFault)
      .finally(() => connection.unanswered--);
  }

  async #answer(connection: Connection, request: IncomingMessage, response: ServerResponse, route: () => void) {
    const { socket } = request;
    const { clock, metrics } = this.runtime;
    const { requestBurst, requestsPerSecond, answerBytes } = HTTP_LIMITS;
    const cost = Math.min(requestBurst, 1 + Math.floor((socket.bytesWritten - connection.countedBytes) / answerBytes));
    connection.countedBytes = socket.bytesWritten;
    while (connection.pace?.take(cost) === false && !socket.destroyed) await sleep(clock, 1000 / requestsPerSecond);
    if (socket.destroyed) return;
    const sent = new Promise<void>((resolve) => {
      connection.onClose = resolve;
      response.once("close", resolve);
    });
    // A quiet socket with nothing left to write is waiting for the server, which is not its client's fault.
    response.setTimeout(this.unreadMs, () => socket.writableLength > 0 && socket.destroy());
    const address = addressKey(this.proxy.addressOf(request));
    const headers = {
      header: (name: string, value: number) => name === "retry-after" && response.setHeader(name, value),
    };
    let isCounted = false;
    try {
      // Health checks have their own rate and turns, so an address's other requests neither delay them nor use them up.
      const isHealthCheck = HEALTH_PATHS.includes(this.proxy.localPath(request.url).split("?")[0] ?? "");
      await (isHealthCheck ? this.#healthChecks : this.#requests).check(address, headers);
      isCounted = !isHealthCheck && this.#open.enter(address);
      if (!isHealthCheck && !isCounted) throw this.#open.refusal;
      await this.#turns.run(isHealthCheck ? `health ${address}` : address, async () => {
        if (!socket.destroyed) route();
        await nextTurn();
      });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      metrics.refused(error.code);
      refuseRequest(response, error);
    } finally {
      await sent;
      if (isCounted) this.#open.leave(address);
    }
  }
}
