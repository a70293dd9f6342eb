import type { RoomSummary } from "@wellduel/protocol";
import { Client, type ClientSetup } from "../connection/client.ts";

const isLive = ({ phase, seats }: RoomSummary) => phase === "playing" && seats.length === 2;

/** Spectates the most watched public match for the title screen, over a second connection that is open only then. */
export class FeaturedMatch {
  #client: Client | null = null;
  #code: string | null = null;

  constructor(private readonly setup: ClientSetup) {}

  get client(): Pick<Client, "room" | "game"> | null {
    return this.#client;
  }

  /** Stays with its match until that ends. Given no rooms, it disconnects. */
  chooseFrom(rooms: readonly RoomSummary[]): void {
    const live = rooms.filter(isLive);
    if (live.some(({ code }) => code === this.#code)) return;
    const [best] = live.sort((a, b) => b.spectators - a.spectators);
    this.#code = best?.code ?? null;
    if (!best) {
      this.#client?.stop();
      this.#client = null;
      return;
    }
    if (!this.#client) {
      this.#client = new Client(this.setup);
      this.#client.start();
    }
    this.#client.enter({ type: "watch", code: best.code });
  }
}
