import { Client } from "@colyseus/sdk";

async function listen(joining, listener) {
  const room = await joining;
  const { events } = room.connection;
  const decode = events.onmessage;
  let isPlaying = false;
  room.reconnection.enabled = false;
  room.onStateChange(({ playing, boards }) => {
    if (playing && !isPlaying) listener.started();
    isPlaying = playing;
    for (const [seat, { pieces, lines }] of [...boards].entries()) listener.board(seat, pieces ?? 0, lines);
  });
  events.onmessage = (event) => {
    listener.bytes(event.data.byteLength);
    if (listener.isSampled || !isPlaying) decode(event);
  };
  return room;
}

const seatIn = (room) => ({
  frame: (_, events) => events.forEach(({ key, down }) => void room.send("key", { key, down })),
});

/** `ServerUnderTest.match`, through Colyseus's own client. */
export async function match(port, listeners) {
  const client = new Client(`ws://127.0.0.1:${port}`);
  const host = await listen(client.create("duel"), listeners[0]);
  const guest = await listen(client.joinById(host.roomId), listeners[1]);
  return { seats: [host, guest].map(seatIn), watch: (_, listener) => listen(client.joinById(host.roomId), listener) };
}
