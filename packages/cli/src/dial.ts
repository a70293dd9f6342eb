import { type Dial, type Platform, printable, socketUrl } from "@wellduel/client-core";
import { decodeServerMessage, encode, PROTOCOL_VERSION } from "@wellduel/protocol";
import { WebSocket } from "ws";
import { givenPassword } from "./arguments.ts";
import { codeOf, UserError } from "./user-error.ts";

const ANSWER_MS = 8000;
const SOCKET_OPTIONS = { handshakeTimeout: ANSWER_MS, maxPayload: 1024 * 1024, perMessageDeflate: false };
const REQUEST_MS = 30_000;
const CLOSE_WAIT_MS = 1000;

export function dialTo(serverUrl: string): Dial {
  return (events, node) => {
    const socket = new WebSocket(socketUrl(serverUrl, node), SOCKET_OPTIONS);
    socket.on("open", events.opened);
    socket.on("message", (data) => events.received(data.toString()));
    socket.on("error", events.closed);
    socket.on("close", events.closed);
    return {
      send: (text) => socket.send(text),
      close() {
        socket.close();
        setTimeout(() => socket.terminate(), CLOSE_WAIT_MS).unref();
      },
    };
  };
}

export function requestsTo(serverUrl: string): Platform["request"] {
  return (path, init) => fetch(serverUrl + path, { ...init, signal: AbortSignal.timeout(REQUEST_MS) });
}

function connectError(error: Error, serverUrl: string): UserError {
  const { host, hostname } = new URL(serverUrl);
  // With several addresses to try, Node gathers their errors under the first one's code.
  const code = codeOf(error) ?? "";
  if (code === "ECONNREFUSED")
    return new UserError(
      `No server at ${host}: the connection was refused. Check the address, and that "wellduel serve" is running there.`,
    );
  if (code === "ENOTFOUND" || code === "EAI_AGAIN")
    return new UserError(`Cannot find the host "${hostname}". Check its spelling and your network.`);
  if (/CERT|SIGNATURE/.test(code))
    return new UserError(`The certificate of ${host} is not trusted (${code}). Ask the server's operator to fix it.`);
  if (code === "EPROTO" || code.startsWith("ERR_SSL"))
    return new UserError(`${host} does not speak TLS. Try http:// in place of https://.`);
  if (/^E[A-Z]+$/.test(code) || /timed out/.test(error.message))
    return new UserError(`Cannot reach ${host} (${code || "no answer"}). Check the address and your network.`);
  if (error.message.endsWith("response: 426"))
    return new UserError(`${host} answered, but a proxy on the way does not pass WebSocket upgrades.`);
  return notWellduel(serverUrl);
}

function notWellduel(serverUrl: string): UserError {
  return new UserError(`${serverUrl} answered, but it is not a Wellduel server. Check the address.`);
}

/** Connects and sends `hello`, so that a wrong address or password can be reported in one line. */
export function checkServer(serverUrl: string, canAskForPassword = false): Promise<void> {
  const socket = new WebSocket(socketUrl(serverUrl), SOCKET_OPTIONS);
  let timer: NodeJS.Timeout | undefined;
  return new Promise<void>((resolve, reject) => {
    socket.on("error", (error) => reject(connectError(error, serverUrl)));
    socket.on("close", () => reject(notWellduel(serverUrl)));
    socket.on("open", () => {
      timer = setTimeout(() => reject(notWellduel(serverUrl)), ANSWER_MS);
      socket.send(encode({ type: "hello", protocol: PROTOCOL_VERSION, name: "wellduel", password: givenPassword() }));
    });
    socket.on("message", (data) => {
      try {
        const message = decodeServerMessage(data.toString());
        if (message?.type === "welcome") resolve();
        if (message?.type !== "error") return;
        if (message.code !== "bad_password") reject(new UserError(printable(message.message)));
        else if (canAskForPassword) resolve();
        else reject(new UserError("This server is private. Give its password in WELLDUEL_PASSWORD."));
      } catch {
        reject(notWellduel(serverUrl));
      }
    });
  }).finally(() => {
    clearTimeout(timer);
    socket.terminate();
  });
}
