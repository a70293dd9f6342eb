import { once } from "node:events";
import { RULE_SETS, rulesFor } from "@wellduel/engine";
import { expect, onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { greedyPlan, tapsOf } from "../../simulator/greedy.ts";

/** A plain client, which uses nothing but the public contract. */
export async function plainClient(url, name = "Plain", options = {}) {
  const socket = new WebSocket(`${url.replace("http", "ws")}/ws`, options);
  const client = {
    socket,
    messages: [],
    room: null,
    boards: [],
    closed: new Promise((resolve) => socket.on("close", resolve)),
    send: (message) => socket.send(JSON.stringify(message)),
    errors: () => client.messages.filter(({ type }) => type === "error").map(({ code }) => code),
    reaches: (phase) => expect.poll(() => client.room?.phase).toBe(phase),
    async enter(message) {
      client.send(message);
      await expect.poll(() => client.room).not.toBeNull();
      return client;
    },
  };
  socket.on("message", (data) => {
    const message = JSON.parse(data);
    client.messages.push(message);
    if (message.type === "room") client.room = message;
    for (const board of message.boards ?? []) client.boards[board.seat] = { ...client.boards[board.seat], ...board };
  });
  onTestFinished(() => socket.terminate());
  await once(socket, "open");
  client.send({ type: "hello", protocol: 1, name });
  return client;
}

export const spectator = async (url, code) => (await plainClient(url, "Watcher")).enter({ type: "watch", code });

/** A board as the clients' `well` readers give it. */
export function pictureOf({ rows, piece }) {
  const isFilled = (x, y) =>
    (rows[y]?.[x] ?? ".") !== "." || piece?.cells.some((cell) => cell[0] === x && cell[1] === y);
  return Array.from({ length: 20 }, (_, row) =>
    Array.from({ length: 10 }, (_, x) => (isFilled(x, 19 - row) ? "#" : ".")).join(""),
  );
}

export const leftmost = ({ piece }) => Math.min(...piece.cells.map(([x]) => x));

/** Waits a little for something that a key should bring about, and goes on either way. */
const soon = (holds) =>
  expect
    .poll(holds, { timeout: 2000 })
    .toBe(true)
    .catch(() => {});

/** Presses a key until a watcher sees it lock the piece. An echo that is waiting, on a busy machine, ignores presses. */
export async function dropPiece(watcher, seat, drop) {
  const { pieces } = watcher.boards[seat];
  const isDone = () => watcher.boards[seat].pieces > pieces || watcher.room.phase !== "playing";
  for (let tries = 0; tries < 20 && !isDone(); tries++) {
    await drop();
    await soon(isDone);
  }
}

/** Plays one good modern piece for a seat through its real keys. It drops only once a watcher sees the piece in its place. */
export async function playPiece(watcher, seat, press) {
  const tapsLeft = () =>
    watcher.room.phase === "playing" ? tapsOf(greedyPlan(rulesFor(RULE_SETS.modern, 2), watcher.boards[seat])) : [];
  while (tapsLeft().length > 0) {
    for (const key of tapsLeft()) await press(key);
    await soon(() => tapsLeft().length === 0);
  }
  await dropPiece(watcher, seat, () => press("hard"));
}
