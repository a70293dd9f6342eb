import { once } from "node:events";
import { Mirror } from "@wellduel/client-core";
import { type ClientMessage, decodeServerMessage, encode, type RoomMessage } from "@wellduel/protocol";
import { WebSocket } from "ws";

/** Someone else in a room, for a tool to stage a scene with. It is returned once it is in. */
export async function plainPeer(url: string, name: string, entry: ClientMessage) {
  const socket = new WebSocket(`${url.replace("http", "ws")}/ws`);
  const send = (message: ClientMessage) => socket.send(encode(message));
  const mirror = new Mirror();
  await once(socket, "open");
  send({ type: "hello", protocol: 1, name });
  send(entry);
  const room = await new Promise<RoomMessage>((resolve, reject) => {
    socket.on("error", reject).on("message", (data) => {
      const message = decodeServerMessage(String(data));
      if (message?.type === "room") resolve(message);
      if (message?.type === "state") mirror.apply(message);
      if (message?.type === "error") reject(new Error(message.message));
    });
  });
  return { code: room.code, mirror, send, close: () => socket.terminate() };
}
