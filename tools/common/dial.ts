import { type Dial, socketUrl } from "@wellduel/client-core";
import { type ClientOptions, WebSocket } from "ws";

export function dialTo(url: string, options: ClientOptions = {}): Dial {
  return (events, node) => {
    const socket = new WebSocket(socketUrl(`${url}/`, node), options);
    socket.on("open", events.opened).on("error", events.closed).on("close", events.closed);
    socket.on("message", (data) => events.received(String(data)));
    return { send: (text) => socket.send(text), close: () => socket.terminate() };
  };
}
