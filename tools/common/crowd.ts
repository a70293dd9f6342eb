import { ConfirmedState } from "@wellduel/client-core";
import { RULE_SETS, rulesFor } from "@wellduel/engine";
import { type ClientMessageOf, decodeServerMessage } from "@wellduel/protocol";
import { greedyPlan, tapsOf } from "../simulator/greedy.ts";
import { PlainClient } from "./plain-client.ts";

const NAMES = "Ada Grace Alan Edsger Barbara Linus Radia Dennis Hedy Niklaus Frances Ken Margaret Tony 小明".split(" ");
const RULES = rulesFor(RULE_SETS.modern, 2);

/** A plain client that places a piece well at a steady pace, whenever it has one. */
async function player(url: string, index: number, pieceMs: number) {
  const client = new PlainClient(url);
  const round = Math.floor(index / NAMES.length);
  await client.hello({
    name: `${NAMES[index % NAMES.length]}${round ? ` ${round + 1}` : ""}`,
    features: ["manySeats"],
  });
  const confirmed = new ConfirmedState();
  client.socket.on("message", (data: Buffer) => {
    // Decoding a hundred overviews would take the CPU from what is being measured.
    const state =
      data.includes('"overview":') || !data.includes('"type":"state"') ? null : decodeServerMessage(String(data));
    if (state?.type === "state") confirmed.apply(state);
  });
  /** On a busy machine, the answer to one piece may come after the time for the next. */
  let playedPiece = -1;
  function playPiece(): void {
    const board = confirmed.boards[confirmed.followed[0] ?? -1];
    if (!board?.piece || board.end || confirmed.frame === 0 || board.pieces === playedPiece) return;
    playedPiece = board.pieces;
    client.inOneWrite(() => {
      for (const key of [...tapsOf(greedyPlan(RULES, board)), "hard" as const])
        for (const down of [true, false]) client.send({ type: "input", key, down });
    });
  }
  // They are spread over the time that a piece takes.
  setTimeout(() => setInterval(playPiece, pieceMs).unref(), (index * 37) % pieceMs).unref();
  return client;
}

interface CrowdSetup extends Pick<ClientMessageOf<"create">, "settings"> {
  readonly seats: number;
  /** The other seats stay free. */
  readonly players: number;
  readonly piecesPerSecond: number;
}

/** A modern room of many seats, with players who are ready. The first is its host. */
export async function crowdedRoom(url: string, { seats, players, settings, piecesPerSecond }: CrowdSetup) {
  const clients: PlainClient[] = [];
  let code = "";
  for (let index = 0; index < players; index++) {
    const client = await player(url, index, 1000 / piecesPerSecond);
    ({ code } = await client.ask(code ? { type: "join", code } : { type: "create", seats, settings }, "room"));
    clients.push(client);
  }
  for (const client of clients) client.send({ type: "ready" });
  return { code, clients };
}
