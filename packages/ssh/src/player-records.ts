import type { HeldSeat, SeatMemory, Store } from "@wellduel/client-core";
import * as z from "zod/mini";
import type { Budget } from "./budget.ts";
import type { GameBackend } from "./game-backend.ts";
import { SSH_LIMITS } from "./limits.ts";

/** Long enough for a run of changes in the options to be one write. */
const SAVE_AFTER_MS = 2000;
/** The client runs in the server's process, so local echo would hide no delay. */
const FIRST_PREFERENCES = '{"echo": false}';

const records = z.record(z.string(), z.string());

/** The profile's secret follows from the key, and only its hash is ever stored. */
function textToKeep(texts: ReadonlyMap<string, string>): string {
  return JSON.stringify(Object.fromEntries([...texts].filter(([name]) => name !== "profiles")));
}

type RecordStorage = Pick<GameBackend, "loadRecords" | "saveRecords">;

/** An ssh player's settings, bests and seat. They outlast the connection only for a proved key, with its profile. */
export class PlayerRecords implements Store {
  readonly #texts: Map<string, string>;
  #timer: NodeJS.Timeout | undefined;

  /** `saves` is the address's budget of writes to storage. */
  static async open(game: RecordStorage, secret: string | undefined, saves: Budget): Promise<PlayerRecords> {
    try {
      const text = secret && (await game.loadRecords(secret));
      return new PlayerRecords(records.parse(JSON.parse(text || "{}")), game, secret, saves);
    } catch {
      // Records that could not be read must not be overwritten.
      return new PlayerRecords({}, game, undefined, saves);
    }
  }

  private constructor(
    texts: Record<string, string>,
    private readonly game: RecordStorage,
    private readonly secret: string | undefined,
    private readonly saves: Budget,
  ) {
    this.#texts = new Map(Object.entries({ preferences: FIRST_PREFERENCES, ...texts }));
  }

  read(name: string): string | null {
    return this.#texts.get(name) ?? null;
  }

  write(name: string, text: string): void {
    if (text === this.read(name)) return;
    const { recordBytes } = SSH_LIMITS;
    if (Buffer.byteLength(textToKeep(new Map(this.#texts).set(name, text))) > recordBytes)
      throw new RangeError(`With "${name}", the records are over ${recordBytes} bytes`);
    this.#texts.set(name, text);
    if (this.secret && !this.#timer) this.#saveLater();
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
    this.saves.spend(1);
    if (this.secret) await this.game.saveRecords(this.secret, textToKeep(this.#texts)).catch(() => {});
  }

  /** While the address's budget is spent, changes gather. The end of the connection saves them in any case. */
  #saveLater(): void {
    this.#timer = setTimeout(() => (this.saves.msUntil(1) > 0 ? this.#saveLater() : this.flush()), SAVE_AFTER_MS);
  }
}
