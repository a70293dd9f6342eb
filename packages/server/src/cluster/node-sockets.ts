import { createHmac, randomUUID } from "node:crypto";
import type { ClientRequest } from "node:http";
import { TLSSocket } from "node:tls";
import { LIMITS } from "@wellduel/protocol";
import { WebSocket, WebSocketServer } from "ws";
import { isSameSecret } from "../support/secrets.ts";
import type { IoBatcher } from "../transport/io-batcher.ts";
import type { Receiver, Transport } from "../transport/transport.ts";
import { readFrames, type Upgrade } from "../transport/websocket-frames.ts";
import { WebSocketTransport } from "../transport/websocket-transport.ts";
import type { DialNode } from "./links.ts";

const [PATH, NO_CLIENT] = ["/node", "node"];
const [NONCE, PROOF, ADDRESS] = ["wellduel-nonce", "wellduel-proof", "wellduel-address"];
const SOCKET_OPTIONS = { perMessageDeflate: false, autoPong: false, closeTimeout: 1000 };

/** A certificate names the public site and not the node, so it is compared with the one that the node registered. */
function pinnedTo(fingerprint: string) {
  const finishRequest = (request: ClientRequest) =>
    request.once("socket", (socket) =>
      socket.once("secureConnect", () => {
        if (socket instanceof TLSSocket && socket.getPeerCertificate().fingerprint256 === fingerprint) request.end();
        else request.destroy(new Error("its certificate is not the one that it registered"));
      }),
    );
  return { rejectUnauthorized: false, finishRequest };
}

/** Links as WebSockets on the game's own port. Each end proves that it has the cluster's secret, without sending it. */
export class NodeSockets {
  readonly #server = new WebSocketServer({ ...SOCKET_OPTIONS, noServer: true, clientTracking: false });
  readonly #unreachable = new Set<string>();

  constructor(
    private readonly node: string,
    private readonly secret: string,
    private readonly log: (line: string) => void,
  ) {
    this.#server.on("headers", (lines, { headers }) =>
      lines.push(`${PROOF}: ${this.#sign("accept", node, headers[NONCE])}`),
    );
  }

  readonly dial: DialNode = ({ id, name, url, fingerprint }, events, address = NO_CLIENT) => {
    const nonce = randomUUID();
    const headers = { [NONCE]: nonce, [ADDRESS]: address, [PROOF]: this.#sign("dial", id, nonce, address) };
    const socket = new WebSocket(url + PATH, { ...SOCKET_OPTIONS, headers, ...(fingerprint && pinnedTo(fingerprint)) });
    const unsent: string[] = [];
    let unsentBytes = 0;
    const isBufferFull = () => (unsent.length > 0 ? unsentBytes : socket.bufferedAmount) > LIMITS.bufferedBytes;
    socket.on("upgrade", (response) => {
      if (!isSameSecret(String(response.headers[PROOF]), this.#sign("accept", id, nonce))) socket.terminate();
    });
    socket.on("close", events.closed).on("error", ({ message }) => {
      if (address !== NO_CLIENT || this.#unreachable.has(url)) return;
      this.log(`Node ${name} cannot be reached at ${url}: ${message}. If it is running, check its --node-url.`);
      this.#unreachable.add(url);
    });
    socket.on("open", () => {
      this.#unreachable.delete(url);
      for (const text of unsent.splice(0)) socket.send(text);
    });
    socket.on("message", (data) => events.received(data.toString()));
    socket.on("ping", (payload) => events.pinged(payload.toString()));
    return {
      send(text) {
        unsentBytes += text.length + 1;
        if (isBufferFull()) socket.terminate();
        else if (socket.readyState === socket.CONNECTING) unsent.push(text);
        else socket.send(text);
      },
      pong: (payload) => socket.readyState === socket.OPEN && !isBufferFull() && socket.pong(payload),
      close: () => socket.close(),
    };
  };

  /** Returns false, and does nothing, unless the request is another node's. */
  takeUpgrade(
    [request, stream, head]: Upgrade,
    batcher: IoBatcher,
    accept: (transport: Transport, address: string) => Receiver,
  ): boolean {
    const { [NONCE]: nonce, [PROOF]: proof, [ADDRESS]: address } = request.headers;
    if (request.url !== PATH || typeof address !== "string") return false;
    if (!isSameSecret(String(proof), this.#sign("dial", this.node, nonce, address))) return false;
    this.#server.handleUpgrade(request, stream, head, (socket) =>
      readFrames(socket, accept(new WebSocketTransport(socket, stream, batcher, address), address), batcher, address),
    );
    return true;
  }

  /** A node's id is in every proof, so one that reaches the wrong listener is of no use there. */
  #sign(...parts: unknown[]): string {
    return createHmac("sha256", this.secret).update(JSON.stringify(parts)).digest("base64url");
  }
}
