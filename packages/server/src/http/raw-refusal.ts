import { type ServerResponse, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import type { Refusal } from "@wellduel/protocol";
import { statusOf } from "./api-errors.ts";

const TYPE = "application/json; charset=utf-8";

const bodyOf = ({ code, message, detail }: Refusal) => JSON.stringify({ code, message, detail });

/** In the API's form, for a request that never reaches a route. */
export function refuseRequest(response: ServerResponse, refusal: Refusal): void {
  response.writeHead(statusOf(refusal), { "content-type": TYPE }).end(bodyOf(refusal));
}

/** A whole HTTP response, for a socket that Node's server does not write to. */
export function rawResponse(status: number, type: string, body: string): string {
  const headers = ["Connection: close", `Content-Type: ${type}`, `Content-Length: ${Buffer.byteLength(body)}`];
  return [`HTTP/1.1 ${status} ${STATUS_CODES[status]}`, ...headers, "", body].join("\r\n");
}

/** In the API's form too. The socket is then closed. */
export function refuseSocket(socket: Duplex, refusal: Refusal): void {
  if (socket.writable) socket.write(rawResponse(statusOf(refusal), TYPE, bodyOf(refusal)));
  socket.destroy();
}
