import { isDeepStrictEqual } from "node:util";
import { Client, type Dial } from "@wellduel/client-core";
import { itemAt } from "@wellduel/engine";
import { type Clock, FEATURES, FRAME_MS } from "@wellduel/protocol";

const PLAYERS = 20;
/** The last seats go out before the fault: one by leaving, and the others by topping out. */
const OUT = 6;
/** The journal has a place within half a second. */
const JOURNAL_MS = 1000;
const DROP_EVERY_FRAMES = 4;

export interface FieldSetup {
  readonly clock: Clock;
  /** For the player with this number. Number 0 creates the room. */
  dialFor(number: number): Dial;
  /** Lets time pass until the condition holds. Returns whether it did, within a generous time. */
  until(isDone: () => unknown): Promise<boolean>;
  /** Takes away the process that has the room. */
  fault(): Promise<unknown>;
}

const placesOf = ({ game }: Client) => game.confirmed.smallBoards.map(({ place }) => place);

/** Puts a match of 20, with some already out, through a fault, and plays it to its end. Gives what went wrong, if anything. */
export async function runField({ clock, dialFor, until, fault }: FieldSetup): Promise<string | null> {
  const clients = Array.from({ length: PLAYERS }, (_, number) => {
    // In a cluster, every other player is forwarded.
    const features = FEATURES.filter((feature) => feature !== "redirect" || number % 2 === 0);
    const greeting = () => ({ name: `Player ${number}`, echo: true, features });
    return new Client({ dial: dialFor(number), clock, random: () => number / PLAYERS, greeting, onChange() {} });
  });
  const host = itemAt(clients, 0);
  const givingUp = new Set<Client>();
  let cancelFrame = () => {};
  function playFrame(frame: number): void {
    for (const { game } of clients) game.tick();
    if (frame % DROP_EVERY_FRAMES === 0) for (const { game, room } of givingUp) game.tap(room?.you[0] ?? 0, "hard");
    cancelFrame = clock.after(FRAME_MS, () => playFrame(frame + 1));
  }
  const present = () => clients.filter(({ room }) => room);
  const isRunning = ({ status, room }: Client) => status === "online" && room?.phase === "playing" && !room.paused;

  try {
    for (const client of clients) client.start();
    playFrame(0);
    host.enter({ type: "create", seats: PLAYERS });
    await until(() => host.room);
    for (const guest of clients.slice(1)) guest.enter({ type: "join", code: host.room?.code ?? "" });
    await until(() => present().length === PLAYERS);
    for (const client of clients) client.send({ type: "ready" });
    if (!(await until(() => clients.every(isRunning)))) return "the match did not start";

    itemAt(clients, PLAYERS - 1).leave();
    for (const client of clients.slice(-OUT)) givingUp.add(client);
    if (!(await until(() => placesOf(host).filter(Boolean).length === OUT))) return "the first places were not settled";
    const [places, journalledMs] = [placesOf(host), clock.now() + JOURNAL_MS];
    await until(() => clock.now() >= journalledMs);

    const epochs = clients.map(({ game }) => game.prediction);
    await fault();
    const isBack = (client: Client, number: number) =>
      !client.room ||
      (isRunning(client) && (!client.isPlaying || ![null, epochs[number]].includes(client.game.prediction)));
    if (!(await until(() => clients.every(isBack))) || present().length < PLAYERS - 1) return "play did not resume";
    if (!(await until(() => present().every((client) => isDeepStrictEqual(placesOf(client), places)))))
      return `the places were ${places}, and came back as ${placesOf(host)}`;

    for (const client of clients.slice(1)) givingUp.add(client);
    if (!(await until(() => present().every(({ room }) => room?.result?.stored)))) return "no result was stored";
    const results = new Set(present().map(({ room }) => JSON.stringify(room?.result)));
    const { winner, places: final = [] } = host.room?.result ?? {};
    const arePlacesKept = places.every((place, seat) => place === null || place === final[seat]);
    return results.size === 1 && winner === 0 && arePlacesKept ? null : `the result was ${[...results]}`;
  } finally {
    cancelFrame();
    for (const client of clients) client.stop();
  }
}
