// A bare ws server that passes each key event to the opponent, with no game. A path names a room.
import { type WebSocket, WebSocketServer } from "ws";

const rooms = new Map<string, WebSocket[]>();

new WebSocketServer({ host: "127.0.0.1", port: Number(process.argv[2]) }, () => console.log("listening")).on(
  "connection",
  (socket, { url = "" }) => {
    const room = rooms.get(url) ?? [];
    rooms.set(url, room);
    if (room.push(socket) === 2) for (const each of room) each.send("start");
    socket.on("error", () => {});
    socket.on("message", (data) => {
      for (const other of room) if (other !== socket) other.send(data, { binary: false });
    });
  },
);
