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

/** The same for a whole socket, which is then closed. */
export function refuseSocket(socket: Duplex, refusal: Refusal): void {
  const [status, body] = [statusOf(refusal), bodyOf(refusal)];
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
    "Connection: close",
    `Content-Type: ${TYPE}`,
    `Content-Length: ${Buffer.byteLength(body)}`,
  ];
  if (socket.writable) socket.write(`${head.join("\r\n")}\r\n\r\n${body}`);
  socket.destroy();
}
