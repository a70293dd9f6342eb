import type { ClientMessageOf, OrganiserAction, TournamentView } from "@wellduel/protocol";
import { withChange } from "@wellduel/protocol/tournament";
import { assert } from "vitest";
import type { BotSupplier, GameServerOptions } from "../game-server.ts";
import { storedServer, testDisk } from "./stored-server.ts";
import { settle, type TestClient } from "./test-client.ts";
import type { TestDisk } from "./test-disk.ts";

type Hello = Partial<ClientMessageOf<"hello">>;
type Settings = Partial<ClientMessageOf<"createTournament">>;

/** A server or a cluster, as a test of tournaments needs it. `skip` lets time pass, and the database answer. */
interface TestServers {
  greeted(name: string, hello: Hello): TestClient;
  skip(seconds: number): Promise<unknown>;
}

export type Member = TestClient & { readonly id: string; readonly name: string; readonly secret: string | undefined };

/** The tournament as this client has been told of it, by whole views and by changes. */
export function viewOf({ messages }: TestClient): TournamentView {
  let view: TournamentView | undefined;
  for (const message of messages) {
    if (message.type === "tournament") view = message;
    if (message.type === "tournamentChange" && view) view = withChange(view, message);
  }
  assert(view, "It has been sent no tournament.");
  return view;
}

/** Steps for plain clients that organise and play tournaments. */
export function tournamentDriver({ greeted, skip }: TestServers) {
  const open = (name: string, hello: Hello = {}) => greeted(name, { features: ["tournaments"], ...hello });

  async function member(name: string, hello?: Hello): Promise<Member> {
    const client = await open(name, hello).ask({ type: "claim", name });
    const [profile] = client.all("profile");
    assert(profile, "No profile was made.");
    return Object.assign(client, { id: profile.id, name, secret: profile.secret });
  }

  /** Another connection of the same profile, as from a reload or a second tab. */
  async function again({ id, name, secret }: Member, hello?: Hello): Promise<Member> {
    const client = open(name, { secret, ...hello });
    await until(() => client.all("welcome").length > 0);
    return Object.assign(client, { id, name, secret });
  }

  async function until(isSo: () => unknown, mostSeconds = 20): Promise<void> {
    await skip(0);
    for (let step = 0; step < mostSeconds * 10 && !isSo(); step++) await skip(0.1);
    assert(isSo(), `It never came about: ${isSo}`);
  }

  /** It is seeded in the order of the names, and is not started. */
  async function create(names: readonly string[], settings: Settings = {}, hello?: Hello) {
    const organiser = await member("Organiser", hello);
    await organiser.ask({ type: "createTournament", title: "Cup", firstTo: 1, seeding: "hand", ...settings });
    const { code } = viewOf(organiser);
    const players: Member[] = [];
    for (const name of names) {
      const player = await member(name, hello);
      await player.ask({ type: "enterTournament", code });
      players.push(player);
    }
    const start = () => organiser.ask({ type: "startTournament", code });
    const manage = (action: OrganiserAction) => organiser.ask({ type: "manageTournament", code, action });
    return { code, organiser, players, start, manage, view: () => viewOf(organiser) };
  }

  async function started(...given: Parameters<typeof create>) {
    const tournament = await create(...given);
    await tournament.start();
    return tournament;
  }

  /** Both say that they are ready, once they are in their room. */
  async function begin(...players: TestClient[]): Promise<void> {
    await until(() => players.every(({ room }) => room?.phase === "lobby"));
    for (const player of players) player.say({ type: "ready" });
    await until(() => players.every(({ room }) => room?.phase === "countdown"));
  }

  /** They top out in their series' next game, on one frame, so that two draw. */
  async function lose(...losers: TestClient[]): Promise<void> {
    const [first] = losers;
    assert(first);
    if (first.room?.series?.nextGameInMs) await skip(first.room.series.nextGameInMs / 1000);
    await until(() => first.room?.phase === "countdown" || first.room?.phase === "playing");
    if (first.room?.countdownMs) await skip(first.room.countdownMs / 1000);
    await until(() => losers.every(({ room }) => room?.phase === "playing"));
    const seen = first.messages.length;
    for (const loser of losers) for (let drops = 0; drops < 30; drops++) loser.tap("hard");
    await until(() => first.messages.slice(seen).some((message) => message.type === "room" && message.result));
  }

  return { open, member, again, until, create, started, begin, lose, skip };
}

/** Server bots that are always ready. Those of level 1 top out at once, and the others touch no key. */
export function scriptedBots(): BotSupplier & { running: number } {
  const bots = {
    running: 0,
    nameOf: (level: number) => `Bot ${level}`,
    start(level: number, token: string, connect: Parameters<BotSupplier["start"]>[2]) {
      let receiver: ReturnType<typeof connect> = null;
      const say = (message: object) => queueMicrotask(() => receiver?.receive(JSON.stringify(message)));
      function send(text: string): void {
        const { type, phase } = JSON.parse(text);
        if (type === "room" && phase === "lobby") say({ type: "ready" });
        if (type !== "room" || phase !== "playing" || level > 1) return;
        for (let keys = 0; keys < 60; keys++) say({ type: "input", key: "hard", down: keys % 2 === 0 });
      }
      bots.running++;
      queueMicrotask(() => {
        receiver = connect({ bufferedBytes: 0, send, close() {}, ping: (payload) => receiver?.receivePong(payload) });
        say({ type: "hello", protocol: 1, name: "Bot", bot: true, features: ["customRules"] });
        say({ type: "resume", token });
      });
      return () => {
        bots.running--;
        queueMicrotask(() => receiver?.end());
      };
    },
  };
  return bots;
}

/** A single server with storage, and the driver for it. */
export async function tournamentServer(options: Partial<GameServerOptions> = {}, given?: TestDisk) {
  const disk = given ?? (await testDisk());
  const server = await storedServer(disk, options);

  async function skip(seconds: number): Promise<void> {
    server.clock.advance({ seconds });
    await settle();
  }

  /** Kills it once the journal is written, and starts another on the same disk. */
  async function restart() {
    await skip(0.6);
    server.kill();
    return tournamentServer(options, disk);
  }

  return { ...server, ...tournamentDriver({ greeted: server.greeted, skip }), disk, restart };
}
