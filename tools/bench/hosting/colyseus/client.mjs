import { Client } from "@colyseus/sdk";

/** Joins a room through Colyseus's own client, or with no `roomId` creates one. */
export async function enter(url, listener, roomId) {
  const client = new Client(url);
  const room = await (roomId ? client.joinById(roomId) : client.create("duel"));
  const { events } = room.connection;
  const decode = events.onmessage;
  let isPlaying = false;
  room.reconnection.enabled = false;
  room.onLeave(() => listener.lost?.());
  room.onStateChange(({ playing, boards }) => {
    if (playing && !isPlaying) listener.started();
    isPlaying = playing;
    for (const [seat, { pieces = 0, lines, kind, cells = [] }] of [...boards].entries()) {
      const piece = kind ? { kind, cells: [...cells].map((cell) => [cell % 10, Math.floor(cell / 10)]) } : null;
      listener.board(seat, { pieces, lines, piece });
    }
  });
  events.onmessage = (event) => {
    listener.bytes(event.data.byteLength);
    if (listener.isSampled || !isPlaying) decode(event);
  };
  return room;
}
