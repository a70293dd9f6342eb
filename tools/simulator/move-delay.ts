import type { Client } from "@wellduel/client-core";
import { itemAt } from "@wellduel/engine";
import { SimulatedPlayer } from "./player.ts";
import { type PaceChoice, World } from "./world.ts";

const ROUND_TRIP_MS = 100;
/** A move crosses two links, one way each. */
const NETWORK_FRAMES = 6;
const PLAYED_FRAMES = 1200;

interface Move {
  readonly frame: number;
  readonly shown: string;
}

function shownOn({ game }: Client): string {
  const board = game.boards[0];
  return `${board?.pieces} ${board?.holdUsed} ${board?.piece?.cells}`;
}

/** The most display frames, beyond the network's, from a player seeing a move to their opponent and a spectator seeing it. */
export async function framesToShowMoves(seed: number, pace: PaceChoice) {
  const world = new World(seed).withPace(pace);
  const clients = ["Ada", "Bob", "Cy"].map((name) => world.person(name, { roundTripMs: ROUND_TRIP_MS }).client);
  const [ada, bob, cy] = [itemAt(clients, 0), itemAt(clients, 1), itemAt(clients, 2)];
  cy.enter({ type: "watch", code: await world.seat(ada, bob) });
  await world.begin(ada, bob);
  for (const player of [ada, bob]) world.actors.add(new SimulatedPlayer(player, world.draw).act);

  const moves: Move[] = [];
  const viewers = [bob, cy].map((client) => ({ client, seenCount: 0, mostFrames: 0 }));
  let frame = 0;
  world.actors.add(() => {
    frame++;
    if (shownOn(ada) !== moves.at(-1)?.shown) moves.push({ frame, shown: shownOn(ada) });
    for (const viewer of viewers) {
      // A later move shows the earlier ones too, and none can have come faster than the network.
      const shown = shownOn(viewer.client);
      const count = moves.findLastIndex((move) => move.shown === shown && move.frame <= frame - NETWORK_FRAMES) + 1;
      viewer.seenCount = Math.max(viewer.seenCount, count);
      const oldest = moves[viewer.seenCount];
      if (oldest) viewer.mostFrames = Math.max(viewer.mostFrames, frame + 1 - oldest.frame - NETWORK_FRAMES);
    }
  });
  await world.run(PLAYED_FRAMES);
  return { moves: moves.length, opponent: itemAt(viewers, 0).mostFrames, spectator: itemAt(viewers, 1).mostFrames };
}
