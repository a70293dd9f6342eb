import { FRAMES_PER_SECOND } from "@wellduel/engine";
import { type Limits, Refusal } from "@wellduel/protocol";
import type { AddressShares } from "../limits/address-shares.ts";
import type { FinishedMatch, RatingChanges } from "../storage/results.ts";
import type { Journal } from "./journal.ts";

/** Upper estimates for SQLite: a match's rows with their indexes, and one key or list of its gzipped log. */
const MATCH_BYTES = 1500;
const LOG_UNIT_BYTES = 2;
/** The journal's rows for one pause. */
const PAUSE_BYTES = 300;

interface ChargedPlayer {
  readonly address?: string | undefined;
  readonly seats: readonly number[];
  readonly botLevel?: number | undefined;
}

/** Stores results and charges them to their players' addresses. It never refuses a result; it refuses a match's start. */
export class ResultStore {
  constructor(
    private readonly journal: Pick<Journal, "isBackedUp" | "store">,
    private readonly shares: AddressShares,
    private readonly limits: Limits,
  ) {}

  /** Throws a refusal that names the limit. */
  checkMatchMayStart(address: string): void {
    if (this.journal.isBackedUp) throw new Refusal("results_waiting", { max: this.limits.waitingResults });
    this.#spend(address, 0);
  }

  /** A pause adds to the journal while the match gets no nearer its end, so it is charged as it happens. */
  chargeForPause(address: string): void {
    this.#spend(address, PAUSE_BYTES);
  }

  hasSpentHalf(address: string): boolean {
    return this.shares.of(address).storedBytes.fullness < 0.5;
  }

  /** The match's size is divided between its players, less the free bytes that their play earned. */
  store(
    finished: FinishedMatch,
    { players, logSize }: { readonly players: readonly ChargedPlayer[]; readonly logSize: number },
    onOutcome: (changes: RatingChanges | null) => void,
  ): void {
    const { result } = finished;
    const nameBytes = Buffer.byteLength(result.players.map(({ name }) => name).join(""));
    const bytesEach = (MATCH_BYTES + nameBytes + logSize * LOG_UNIT_BYTES) / players.length;
    const freeBytesPerSeat = (this.limits.freeBytesPerSecond * result.frames) / FRAMES_PER_SECOND;
    for (const { address, seats, botLevel } of players) {
      if (address === undefined) continue;
      const { storedBytes, freeBytes } = this.shares.of(address);
      const hasPlayed =
        !botLevel && result.players.some(({ seat, lines }, index) => lines > 0 && seats.includes(seat ?? index));
      const earned = hasPlayed ? Math.min(bytesEach, seats.length * freeBytesPerSeat) : 0;
      storedBytes.charge(bytesEach - (freeBytes.take(earned) ? earned : 0));
    }
    this.journal.store(finished, onOutcome);
  }

  #spend(address: string, bytes: number): void {
    const { storedBytes, scale } = this.shares.of(address);
    const max = Math.round((this.limits.storedBytesPerAddress.burst * scale) / 1e6);
    if (storedBytes.isEmpty) throw new Refusal("address_storage_limit", { max });
    storedBytes.charge(bytes);
  }
}
