import { FRAMES_PER_SECOND, hasManySeats } from "@wellduel/engine";
import { type Limits, Refusal } from "@wellduel/protocol";
import { entriesBySeat } from "@wellduel/protocol/replay";
import type { AddressShares } from "../limits/address-shares.ts";
import type { FinishedMatch, RatingChanges } from "../storage/results.ts";
import type { Journal } from "./journal.ts";

/** Upper estimates for SQLite: a match's rows with their indexes, and one key or list of its gzipped log. */
const MATCH_BYTES = 1500;
const LOG_UNIT_BYTES = 2;
/** With many seats: the rules in full, each board's row, and a unit of the log, which then packs less well. */
const RULES_BYTES = 1200;
const BOARD_BYTES = 400;
const MANY_SEATS_UNIT_BYTES = 3;
/** The journal's rows for one pause. */
const PAUSE_BYTES = 300;

interface ChargedPlayer {
  readonly address?: string | undefined;
  readonly seats: readonly number[];
  readonly botLevel?: number | undefined;
}

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

/**
 * Gives the bytes that the player of some seats pays for. A duel is halved. With many seats the log is divided by whose
 * entries they are, so that one who is out at once does not pay for the rest of the match, nor a class for one flood of keys.
 */
function partsOf({ result, recording }: FinishedMatch, payers: number, logSize: number) {
  const nameBytes = Buffer.byteLength(result.players.map(({ name }) => name).join(""));
  const seatCount = result.places?.length ?? 0;
  if (!hasManySeats(seatCount)) return () => (MATCH_BYTES + nameBytes + logSize * LOG_UNIT_BYTES) / payers;
  const boardBytes = BOARD_BYTES + (MATCH_BYTES + RULES_BYTES + nameBytes) / result.players.length;
  const entries = entriesBySeat(recording?.log ?? [], seatCount);
  const entryBytes = (logSize * MANY_SEATS_UNIT_BYTES) / Math.max(1, sum(entries));
  return (seats: readonly number[]) => sum(seats.map((seat) => boardBytes + (entries[seat] ?? 0) * entryBytes));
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

  /** Each player pays for their part of the match, less the free bytes that their play earned. */
  store(
    finished: FinishedMatch,
    { players, logSize }: { readonly players: readonly ChargedPlayer[]; readonly logSize: number },
    onOutcome: (changes: RatingChanges | null) => void,
  ): void {
    const { result } = finished;
    const bytesOf = partsOf(finished, players.length, logSize);
    for (const { address, seats, botLevel } of players) {
      if (address === undefined) continue;
      const { storedBytes, freeBytes } = this.shares.of(address);
      const boards = result.players.filter(({ seat }, index) => seats.includes(seat ?? index));
      const seconds = sum(boards.map(({ frames = result.frames }) => frames)) / FRAMES_PER_SECOND;
      const hasPlayed = !botLevel && boards.some(({ lines }) => lines > 0);
      const bytes = bytesOf(seats);
      const earned = hasPlayed ? Math.min(bytes, seconds * this.limits.freeBytesPerSecond) : 0;
      storedBytes.charge(bytes - (freeBytes.take(earned) ? earned : 0));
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
