import { type Dial, socketUrl } from "@wellduel/client-core";
import { WebSocket } from "ws";

export function dialTo(url: string): Dial {
  return (events, node) => {
    const socket = new WebSocket(socketUrl(`${url}/`, node));
    socket.on("open", events.opened).on("error", events.closed).on("close", events.closed);
    socket.on("message", (data) => events.received(String(data)));
    return { send: (text) => socket.send(text), close: () => socket.terminate() };
  };
}
