import { itemAt, MOST_SEATS } from "@wellduel/engine";
import type { ClientMessage } from "@wellduel/protocol";
import type { Hello, PlainClient } from "../../common/plain-client.ts";
import { crowdMember } from "./rooms.ts";
import type { Row, Target } from "./row.ts";
import { type Sender, socketRow } from "./sockets.ts";
import { longTitle } from "./texts.ts";

const SPECTATORS = 150;
/** Enough for a high stack, and too few to top out. */
const DROPS = 8;
const HELLO: Hello = { features: ["manySeats"] };
const READY: ClientMessage = { type: "ready" };

interface Field {
  readonly code: string;
  /** By seat. The first is the host's. */
  readonly tokens: readonly string[];
}

type Phase = "lobby" | "match";

async function seatedMember(target: Target, number: number, entry: ClientMessage) {
  const client = await crowdMember(target, number, HELLO);
  return { client, room: await client.ask(entry, "room") };
}

/** It does not decode the room, which would take longer than the server takes to send it. */
function readyAfterEachMatch(client: PlainClient): void {
  let wasOver = false;
  client.socket.on("message", (data: Buffer) => {
    if (!data.includes('"type":"room"')) return;
    const isOver = data.includes('"phase":"over"');
    if (isOver && !wasOver) client.send(READY);
    wasOver = isOver;
  });
}

/** Two teams fill 100 seats under the longest names, and 150 watch. In the lobby only one is ready. In a match every stack is high. */
async function fullField(target: Target, phase: Phase): Promise<Field> {
  const settings = { title: longTitle(0), teams: 2 };
  const seated = [await seatedMember(target, 0, { type: "create", seats: MOST_SEATS, settings })];
  const { code } = itemAt(seated, 0).room;
  while (seated.length < MOST_SEATS) seated.push(await seatedMember(target, seated.length, { type: "join", code }));
  const spectators = await Promise.all(
    Array.from({ length: SPECTATORS }, (_, count) => crowdMember(target, MOST_SEATS + count, HELLO)),
  );
  for (const spectator of spectators) spectator.send({ type: "watch", code });
  const players = seated.map(({ client }) => client);
  const last = itemAt(players, MOST_SEATS - 1);
  for (const player of phase === "match" ? players : [last]) player.send(READY);
  if (phase === "lobby") readyAfterEachMatch(last);
  else {
    await last.next("room", (room) => room.phase === "playing");
    for (const player of players)
      for (let drop = 0; drop < DROPS; drop++) player.send({ type: "input", key: "hard", down: true });
    await last.next("state", ({ overview }) => overview === true);
  }
  return { code, tokens: seated.map(({ room }) => room.token ?? "") };
}

/**
 * As players, the first connections take over the field's seats, beginning with the host's and leaving the last, and the others
 * watch. The sender is given its connection's token, if that has a seat.
 */
export const inField = (
  phase: Phase,
  role: "players" | "spectators",
  sender: (turn: number, code: string, token: string) => ReturnType<Sender>,
): Row =>
  socketRow({
    hello: HELLO,
    setUp: (target) => fullField(target, phase),
    async enter(client, index, { code, tokens }) {
      const token = role === "players" && index < MOST_SEATS - 1 ? itemAt(tokens, index) : "";
      client.send(token ? { type: "resume", token } : { type: "watch", code });
      return (turn) => sender(turn, code, token);
    },
  });
