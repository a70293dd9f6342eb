import { type HeldSeat, mergeRecord, type SeatMemory, type Store } from "@wellduel/client-core";
import * as z from "zod/mini";
import type { Budget } from "./budget.ts";
import type { GameBackend } from "./game-backend.ts";
import { SSH_LIMITS } from "./limits.ts";

/** Long enough for a run of changes in the options to be one write. */
const SAVE_AFTER_MS = 2000;
/** The client runs in the server's process, so local echo would hide no delay. */
const FIRST_TEXTS: Texts = { preferences: '{"echo": false}' };

const texts = z.record(z.string(), z.string());
/** By the record's name. All but the seat are JSON. */
type Texts = Readonly<z.infer<typeof texts>>;
type RecordStorage = Pick<GameBackend, "loadRecords" | "saveRecords">;

/** The profile's secret follows from the key, and only its hash is ever stored. */
const textToKeep = ({ profiles, ...others }: Texts) => JSON.stringify(others);
const fits = (all: Texts) => Buffer.byteLength(textToKeep(all)) <= SSH_LIMITS.recordBytes;

function parsed(text: string | undefined): unknown {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return undefined;
  }
}

function mergeTexts(base: Texts, ours: Texts, theirs: Texts): Texts {
  function merged(name: string, own: string, other = own): string {
    if (other === own || other === base[name]) return own;
    if (own === base[name]) return other;
    if (name === "seat") return own || other;
    const versions = { base: parsed(base[name]), ours: parsed(own), theirs: parsed(other) };
    return JSON.stringify(mergeRecord(name, versions)) ?? own;
  }
  const entries = Object.entries(ours).map(([name, own]) => [name, merged(name, own, theirs[name])]);
  return { ...theirs, ...Object.fromEntries(entries) };
}

/** For each key that has any, the last of its loads and saves. */
const lastJobs = new Map<string, Promise<unknown>>();

/** A save reads first, so those of one key must not overlap. */
function inTurn<Value>(secret: string, job: () => Promise<Value>): Promise<Value> {
  const result = (lastJobs.get(secret) ?? Promise.resolve()).then(job);
  const settled: Promise<unknown> = result
    .catch(() => {})
    .then(() => lastJobs.get(secret) === settled && lastJobs.delete(secret));
  lastJobs.set(secret, settled);
  return result;
}

const load = async (game: RecordStorage, secret: string) =>
  texts.parse(JSON.parse((await game.loadRecords(secret)) || "{}"));

/**
 * An ssh player's settings, bests and seat. They outlast the connection only for a proved key, with its profile. Each
 * connection has a copy, and a save merges it with what the key's other connections, on any node, have stored.
 */
export class PlayerRecords implements Store {
  #texts: Texts;
  /** As they were last loaded or saved. */
  #base: Texts;
  #hasChanges = false;
  #timer: NodeJS.Timeout | undefined;

  /** `saves` is the address's budget of writes to storage. */
  static async open(game: RecordStorage, secret: string | undefined, saves: Budget): Promise<PlayerRecords> {
    try {
      return new PlayerRecords(secret ? await inTurn(secret, () => load(game, secret)) : {}, game, secret, saves);
    } catch {
      // Records that could not be read must not be overwritten.
      return new PlayerRecords({}, game, undefined, saves);
    }
  }

  private constructor(
    stored: Texts,
    private readonly game: RecordStorage,
    private readonly secret: string | undefined,
    private readonly saves: Budget,
  ) {
    this.#texts = { ...FIRST_TEXTS, ...stored };
    this.#base = this.#texts;
  }

  read(name: string): string | null {
    return this.#texts[name] ?? null;
  }

  write(name: string, text: string): void {
    // Indentation would take up half of the limit.
    const changed = { ...this.#texts, [name]: JSON.stringify(parsed(text)) ?? text };
    if (changed[name] === this.#texts[name]) return;
    if (!fits(changed)) throw new RangeError(`With "${name}", the records are over ${SSH_LIMITS.recordBytes} bytes`);
    this.#texts = changed;
    this.#hasChanges = true;
    if (this.secret && !this.#timer) this.#saveLater();
  }

  /** `mayReclaim` is false while another connection with this key may be sitting in the seat. */
  seatMemory(mayReclaim: boolean): SeatMemory {
    let own = (mayReclaim && this.read("seat")) || "";
    return {
      load(): HeldSeat | null {
        const [code, token] = own.split(" ");
        return code && token ? { code, token } : null;
      },
      save: (seat) => {
        const text = seat ? `${seat.code} ${seat.token}` : "";
        // Another connection's seat is not this one's to give up.
        if (seat || (own && own === this.read("seat"))) this.write("seat", text);
        own = text;
      },
    };
  }

  /** What cannot be saved is tried again with the next change, and at the end of the connection. */
  async flush(): Promise<void> {
    const { secret } = this;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (secret) await inTurn(secret, () => this.#save(secret)).catch(() => {});
  }

  async #save(secret: string): Promise<void> {
    if (!this.#hasChanges) return;
    this.saves.spend(1);
    const stored = await load(this.game, secret);
    const merged = mergeTexts(this.#base, this.#texts, stored);
    const saving = fits(merged) ? merged : this.#texts;
    this.#texts = saving;
    this.#base = { ...FIRST_TEXTS, ...stored };
    await this.game.saveRecords(secret, textToKeep(saving));
    this.#base = saving;
    this.#hasChanges = this.#texts !== saving;
  }

  /** While the address's budget is spent, changes gather. The end of the connection saves them in any case. */
  #saveLater(): void {
    this.#timer = setTimeout(() => (this.saves.msUntil(1) > 0 ? this.#saveLater() : this.flush()), SAVE_AFTER_MS);
  }
}
