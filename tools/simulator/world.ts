import { Client, type ClientSetup } from "@wellduel/client-core";
import { type Draw, itemAt, type Match } from "@wellduel/engine";
import { seededDraw } from "@wellduel/engine/testing";
import type { ClientMessageOf } from "@wellduel/protocol";
import { VirtualClock } from "@wellduel/protocol/testing";
import { FASTEST_PACE, GameServer, type GameServerOptions, PACES } from "@wellduel/server";
import { type Conditions, Route } from "./network.ts";

export interface Person {
  readonly client: Client;
  readonly route: Route;
}

interface PersonOptions extends Partial<Pick<ClientSetup, "horizonFrames" | "onChange">> {
  readonly greeting?: Partial<ReturnType<ClientSetup["greeting"]>>;
}

/** A step of the server's pace, or a new one at random every 2 s or so. */
export type PaceChoice = number | "changing";
const PACE_CHANGE_FRAMES = 120;

/** Keys and heartbeats are answered at once. Other messages may wait on a promise, which virtual time must not run past. */
const ANSWERED_AT_ONCE = /^(\{"type":"(input|beat|keys)"|!)/;

/** The real server and real clients, on a virtual clock and a simulated network, all from one seed. */
export class World {
  readonly clock = new VirtualClock();
  readonly draw: Draw;
  readonly game: GameServer;
  /** What happens on each frame, such as a player's moves. */
  readonly actors = new Set<() => void>();
  readonly #faults: unknown[] = [];
  #mayBeAnswering = false;
  #pace = FASTEST_PACE;

  constructor(
    private readonly seed: number,
    options: Partial<GameServerOptions> = {},
  ) {
    const draw = seededDraw(seed);
    this.draw = draw;
    this.game = new GameServer({
      clock: this.clock,
      randomBytes: (count) => Buffer.from(Array.from({ length: count }, () => draw(256))),
      wallMs: () => Math.round(this.clock.now()),
      reportFault: (error) => this.#faults.push(error),
      pace: () => this.#pace,
      ...options,
    });
  }

  withPace(choice: PaceChoice): this {
    const draw = seededDraw(this.seed);
    const choose = () => {
      this.#pace = itemAt(PACES, choice === "changing" ? draw(PACES.length) : choice);
    };
    choose();
    if (choice === "changing") this.actors.add(() => draw(PACE_CHANGE_FRAMES) === 0 && choose());
    return this;
  }

  route(conditions: Conditions): Route {
    return new Route(conditions, this.clock, seededDraw(this.draw(2 ** 30)), this.game, (text) => {
      this.#mayBeAnswering ||= !ANSWERED_AT_ONCE.test(text);
    });
  }

  person(
    name: string,
    conditions: Conditions,
    { greeting, horizonFrames, onChange = () => {} }: PersonOptions = {},
  ): Person {
    const route = this.route(conditions);
    const client = new Client({
      dial: route.dial,
      clock: this.clock,
      random: () => route.draw(1000) / 1000,
      greeting: () => ({ name, echo: true, ...greeting }),
      onChange,
      horizonFrames,
    });
    client.start();
    return { client, route };
  }

  /** Runs frame by frame until the condition holds, and throws if that takes longer than it should. */
  async until(isDone: () => unknown, mostFrames = 3600): Promise<void> {
    for (let frames = 0; !isDone(); frames++) {
      if (frames === mostFrames) throw new Error(`Still waiting after ${mostFrames} frames for ${isDone}`);
      this.clock.advance({ frames: 1 });
      for (const act of this.actors) act();
      if (this.#faults.length > 0) throw this.#faults[0];
      if (!this.#mayBeAnswering) continue;
      this.#mayBeAnswering = false;
      await new Promise((resolve) => setImmediate(resolve));
    }
  }

  async run(frames: number): Promise<void> {
    let left = frames;
    await this.until(() => left-- <= 0, frames);
  }

  /** Puts the host and one guest or several in a new room, and gives its code. */
  async seat(
    host: Client,
    guests: Client | readonly Client[],
    create: Omit<ClientMessageOf<"create">, "type"> = {},
  ): Promise<string> {
    const others = [guests].flat();
    host.enter({ type: "create", ...create });
    await this.until(() => host.room);
    const code = host.room?.code ?? "";
    for (const guest of others) guest.enter({ type: "join", code });
    await this.until(() => others.every(({ room }) => room) && host.room?.seats.filter(Boolean)[others.length]);
    return code;
  }

  /** Sends `ready` for each, and waits until all are in play, or it has ended sooner. Gives the server's own match. */
  async begin(...players: Client[]): Promise<Match> {
    const latest = () => this.game.directory.get(players[0]?.room?.code ?? "")?.view.match?.hosted.match;
    const earlier = latest();
    const hasEnded = () => latest() !== earlier && latest()?.result;
    for (const player of players) player.send({ type: "ready" });
    await this.until(() => players.every(({ room }) => room?.phase === "playing") || hasEnded());
    const match = latest();
    if (!match) throw new Error("The server has no such match");
    return match;
  }
}
