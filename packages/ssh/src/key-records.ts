import type { HeldSeat, SeatMemory, Store } from "@wellduel/client-core";
import * as z from "zod/mini";
import type { GameServer } from "./game-server.ts";

/** Long enough for a run of changes in the options to be one write. */
const SAVE_AFTER_MS = 2000;
const MOST_BYTES = 32 * 1024;
/** The server is a function call away, so there is nothing for an echo to hide. */
const FIRST_PREFERENCES = '{"echo": false}';

const records = z.record(z.string(), z.string());

/** An ssh player's settings, bests and seat. They outlast the connection only for a proved key, with its profile. */
export class KeyRecords implements Store {
  readonly #texts: Map<string, string>;
  #timer: NodeJS.Timeout | undefined;

  static async open(game: GameServer, secret: string | undefined): Promise<KeyRecords> {
    try {
      const text = secret && (await game.loadRecords(secret));
      return new KeyRecords(records.parse(JSON.parse(text || "{}")), game, secret);
    } catch {
      // What could not be read is not written over.
      return new KeyRecords({}, game, undefined);
    }
  }

  private constructor(
    texts: Record<string, string>,
    private readonly game: GameServer,
    private readonly secret: string | undefined,
  ) {
    this.#texts = new Map(Object.entries({ preferences: FIRST_PREFERENCES, ...texts }));
  }

  read(name: string): string | null {
    return this.#texts.get(name) ?? null;
  }

  write(name: string, text: string): void {
    if (text.length > MOST_BYTES) throw new RangeError(`"${name}" is over ${MOST_BYTES} bytes`);
    this.#texts.set(name, text);
    this.#timer ??= setTimeout(() => this.flush(), SAVE_AFTER_MS);
  }

  /** `mayReclaim` is false while another connection with this key may be sitting in the seat. */
  seatMemory(mayReclaim: boolean): SeatMemory {
    return {
      load: (): HeldSeat | null => {
        const [code, token] = this.read("seat")?.split(" ") ?? [];
        return mayReclaim && code && token ? { code, token } : null;
      },
      save: (seat) => this.write("seat", seat ? `${seat.code} ${seat.token}` : ""),
    };
  }

  async flush(): Promise<void> {
    if (!this.#timer) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    // The profile's secret follows from the key, and only its hash is ever stored.
    const kept = Object.fromEntries([...this.#texts].filter(([name]) => name !== "profiles"));
    if (this.secret) await this.game.saveRecords(this.secret, JSON.stringify(kept)).catch(() => {});
  }
}
