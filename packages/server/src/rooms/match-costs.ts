import { FRAMES_PER_SECOND } from "@wellduel/engine";
import { type MatchResult, Refusal } from "@wellduel/protocol";
import type { Services } from "../services.ts";
import type { Player } from "./seating.ts";

/** Upper estimates for SQLite: a match's rows with their indexes, and one key or list of its gzipped log. */
const MATCH_BYTES = 1500;
const LOG_UNIT_BYTES = 2;
/** The journal's rows for one pause. */
const PAUSE_BYTES = 300;

type Accounts = Pick<Services, "journal" | "shares" | "limits">;

/** A result is never turned away, so a match is, before it starts. Throws a refusal that names the limit. */
export function checkMatchMayStart(accounts: Accounts, address: string): void {
  if (accounts.journal?.isBackedUp) throw new Refusal("results_waiting", { max: accounts.limits.waitingResults });
  checkStorageLeft(accounts, address);
}

function checkStorageLeft({ shares, limits }: Accounts, address: string): void {
  const { storedBytes, scale } = shares.of(address);
  if (storedBytes.isEmpty)
    throw new Refusal("address_storage_limit", { max: Math.round((limits.storedBytesPerAddress.burst * scale) / 1e6) });
}

/** A pause adds to the journal while the match gets no nearer its end, so it is charged as it happens. */
export function chargeForPause(accounts: Accounts, address: string): void {
  checkStorageLeft(accounts, address);
  accounts.shares.of(address).storedBytes.charge(PAUSE_BYTES);
}

export function isShortOfStorage({ shares }: Accounts, address: string): boolean {
  return shares.of(address).storedBytes.fullness < 0.5;
}

/** Divides a stored match's size between its players' addresses, less what their play earned. */
export function chargeForStoring(
  { shares, limits }: Accounts,
  players: readonly Player[],
  result: MatchResult,
  logSize: number,
): void {
  const nameBytes = Buffer.byteLength(result.players.map(({ name }) => name).join(""));
  const bytesEach = (MATCH_BYTES + nameBytes + logSize * LOG_UNIT_BYTES) / players.length;
  for (const { address, seats, botLevel } of players) {
    const hasPlayed = !botLevel && seats.some((seat) => result.players[seat]?.lines);
    const freeBytes = hasPlayed ? (seats.length * limits.freeBytesPerSecond * result.frames) / FRAMES_PER_SECOND : 0;
    if (address !== undefined) shares.of(address).storedBytes.charge(Math.max(0, bytesEach - freeBytes));
  }
}
