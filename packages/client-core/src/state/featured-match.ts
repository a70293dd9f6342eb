import type { RoomSummary } from "@wellduel/protocol";
import type { App } from "../app.ts";
import { Client } from "../connection/client.ts";

const isLive = ({ phase, seats }: RoomSummary) => phase === "playing" && seats.length > 1;

/** Looks in on a public match for the title screen, over a connection of its own that is open only while one is on. */
export class FeaturedMatch {
  client: Client | null = null;
  #code: string | null = null;

  constructor(private readonly app: App) {}

  /** Stays with its match for as long as that is on. Given no rooms, it hangs up. */
  follow(rooms: readonly RoomSummary[]): void {
    const live = rooms.filter(isLive);
    if (live.some(({ code }) => code === this.#code)) return;
    const [best] = live.sort((a, b) => b.spectators - a.spectators);
    this.#code = best?.code ?? null;
    if (best) {
      this.client ??= this.#connect();
      this.client.enter({ type: "watch", code: best.code });
    } else {
      this.client?.stop();
      this.client = null;
    }
  }

  #connect(): Client {
    const { app } = this;
    const { dial, clock, random } = app.platform;
    const client = new Client({
      dial,
      clock,
      random,
      greeting: () => ({ name: app.name, password: app.password.value, quiet: true }),
      onChange: () => app.changed(),
    });
    client.start();
    return client;
  }
}
