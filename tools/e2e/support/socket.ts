import { RULE_SETS, rulesFor } from "@wellduel/engine";
import { expect, onTestFinished } from "vitest";
import { PlainClient } from "../../common/plain-client.ts";
import { greedyPlan, tapsOf } from "../../simulator/greedy.ts";

/** Keeps every message as raw JSON, so that a test sees what was sent and not what our decoder made of it. */
class RecordingClient extends PlainClient {
  messages = [];
  room = null;
  boards = [];
  closed = new Promise((resolve) => this.socket.on("close", resolve));
  errors = () => this.messages.filter(({ type }) => type === "error").map(({ code }) => code);
  reaches = (phase) => expect.poll(() => this.room?.phase).toBe(phase);

  constructor(url, options) {
    super(url, options);
    this.socket.on("message", (data) => {
      const message = JSON.parse(data);
      this.messages.push(message);
      if (message.type === "room") this.room = message;
      for (const board of message.boards ?? []) this.boards[board.seat] = { ...this.boards[board.seat], ...board };
    });
  }

  async enter(message) {
    this.send(message);
    await expect.poll(() => this.room).not.toBeNull();
    return this;
  }
}

/** A client that asks for no optional feature, and lasts as long as the test. */
export async function plainClient(url, name = "Plain", options = {}) {
  const client = new RecordingClient(url, options);
  onTestFinished(() => client.close());
  await client.open();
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

/** Presses a key until a spectator sees it lock the piece. On a busy machine, prediction may be waiting for the server, and ignores presses. */
export async function dropPiece(watcher, seat, drop) {
  const { pieces } = watcher.boards[seat];
  const isDone = () => watcher.boards[seat].pieces > pieces || watcher.room.phase !== "playing";
  for (let tries = 0; tries < 20 && !isDone(); tries++) {
    await drop();
    await soon(isDone);
  }
}

/** Plays one good modern piece for a seat through its real keys. It drops only once a spectator sees the piece in its place. */
export async function playPiece(watcher, seat, press) {
  const tapsLeft = () =>
    watcher.room.phase === "playing" ? tapsOf(greedyPlan(rulesFor(RULE_SETS.modern, 2), watcher.boards[seat])) : [];
  while (tapsLeft().length > 0) {
    for (const key of tapsLeft()) await press(key);
    await soon(() => tapsLeft().length === 0);
  }
  await dropPiece(watcher, seat, () => press("hard"));
}
