import { type ProfileExport, Refusal } from "@wellduel/protocol";
import { buildReplayFile } from "../storage/replays.ts";
import type { AnswerOf, ArgumentsOf, Operation, Storage } from "../storage/storage.ts";
import type { Runtime } from "../support/runtime.ts";
import { FairQueue } from "./fair-queue.ts";
import { addressLimits } from "./limits.ts";
import { RateLimit } from "./rate-limit.ts";
import { TournamentTexts, type TournamentWriter } from "./tournament-texts.ts";

/** The most of the API's calls that the journal, or a player's `hello`, can find ahead of it. */
const SLOTS = 2;
const RECENT_REPLAYS = 4;
const EXPORTED_TOURNAMENTS_AT_ONCE = 100;
const LOG_GAP_MS = 60_000;
const HOUR_MS = 60 * 60_000;

/** The most that each kind of work is charged, which is about what it takes on a slow machine. */
const COST_MS = {
  lookUp: 1,
  row: 0.1,
  player: 0.02,
  skippedRow: 0.002,
  step: 25,
  quickStep: 5,
  figures: 50,
  /** Sorting as many unfinished tournaments as a server may have. */
  tournamentList: 10,
  /** An entrant, a pairing or an act. */
  tournamentItem: 0.03,
  pairingGames: 20,
  replay: 2,
  replayByte: 0.0007,
};

type PagedOperation = "leaderboard" | "records" | "history" | "publicTournaments" | "profileTournaments";

/** The steps of an export or a deletion. */
const STEPS: readonly Operation[] = ["exportMatches", "eraseMatches", "eraseFromTournaments", "deleteProfile"];

/** A row's cost covers a duel's players, but not a hundred. */
function playersOfManySeats({ items }: AnswerOf<PagedOperation>): number {
  let players = 0;
  for (const item of items) if ("seats" in item) players += item.players.length;
  return players;
}

/** Storage as the API uses it: in short steps, each address in its turn and within its share of the time. */
export class ApiStorage {
  readonly #queue: FairQueue;
  readonly #quickSteps: RateLimit;
  /** Of many seats. Such a file is slow to build, and all its players may ask for it from one address. */
  readonly #recentReplays = new Map<string, Buffer>();
  readonly #tournaments = new TournamentTexts({ call: (name, ...values) => this.callNow(name, ...values) });
  #nextLogMs = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly runtime: Runtime<"clock" | "limits"> & { readonly storage: Storage | undefined },
    private readonly log: (line: string) => void,
  ) {
    const { openRequests, storageBurstMs, storageMsPerSecond, quickStepsPerHour } = addressLimits(runtime.limits);
    this.#quickSteps = new RateLimit(runtime.clock, quickStepsPerHour, HOUR_MS);
    const budget = { burstMs: storageBurstMs, msPerSecond: storageMsPerSecond };
    this.#queue = new FairQueue(runtime.clock, { slots: SLOTS, mostWaiting: openRequests, budget });
  }

  /** Out of turn, for the admin. A failure is this call's alone: only the journal's writes tell whether storage works. */
  async callNow<Name extends Operation>(name: Name, ...values: ArgumentsOf<Name>): Promise<AnswerOf<Name>> {
    const { storage } = this.runtime;
    if (!storage) throw new Refusal("storage_down");
    return storage.call(name, ...values).catch((error) => {
      this.#logFailure(`The API's call to ${name} failed`, error);
      throw new Refusal("storage_down");
    });
  }

  call<Name extends Operation>(address: string, name: Name, ...values: ArgumentsOf<Name>): Promise<AnswerOf<Name>> {
    return this.#queue.run(
      address,
      () => this.callNow(name, ...values),
      () => this.#costMs(address, name),
    );
  }

  /** A database walks past every row before the page, so a deep one costs more. */
  page<Name extends PagedOperation>(
    address: string,
    { page, size }: { readonly page: number; readonly size: number },
    name: Name,
    ...values: ArgumentsOf<Name>
  ): Promise<AnswerOf<Name>> {
    const mostMs = this.#costMs(address, name) + size * (COST_MS.row + (page - 1) * COST_MS.skippedRow);
    let players = 0;
    const read = () =>
      this.callNow(name, ...values).then((answer): AnswerOf<Name> => {
        players = playersOfManySeats(answer);
        return answer;
      });
    return this.#queue.run(address, read, () => mostMs + players * COST_MS.player);
  }

  replayFile(address: string, id: string): Promise<Buffer | undefined> {
    let bytes = 0;
    const build = async () => {
      const stored = await this.callNow("storedReplay", id);
      if (!stored) return undefined;
      // The summary has the names, which a deletion changes.
      const key = JSON.stringify(stored.match);
      const known = this.#recentReplays.get(key);
      if (known) return known;
      bytes = stored.recording.length;
      const file = await buildReplayFile(stored).catch((error) => {
        this.#logFailure(`The stored replay of match ${id} cannot be read`, error);
        throw new Refusal("replay_edited");
      });
      if (stored.match.seats) this.#recentReplays.set(key, file);
      for (const old of [...this.#recentReplays.keys()].slice(0, -RECENT_REPLAYS)) this.#recentReplays.delete(old);
      return file;
    };
    return this.#queue.run(address, build, () => COST_MS.replay + bytes * COST_MS.replayByte);
  }

  /** `write` is called in the same turn, since that takes as long as reading, and only if the tournament has changed. */
  tournament(address: string, code: string, nowMs: number, write: TournamentWriter): Promise<Buffer | undefined> {
    let items = 0;
    const read = async () => {
      const written = await this.#tournaments.get(code, nowMs, write);
      items = written?.items ?? 0;
      return written?.text;
    };
    return this.#queue.run(address, read, () => 2 * COST_MS.lookUp + items * COST_MS.tournamentItem);
  }

  /** An export's JSON. The next step is read only when the last has been taken. */
  async *exportText(
    address: string,
    head: Omit<ProfileExport, "tournaments" | "tournamentChat" | "matches">,
  ): AsyncGenerator<string> {
    const { id } = head.profile;
    yield `${JSON.stringify(head).slice(0, -1)},"matches":[`;
    let matches = await this.call(address, "exportMatches", id);
    for (let separator = ""; matches.length > 0; separator = ",") {
      yield separator + JSON.stringify(matches).slice(1, -1);
      matches = await this.call(address, "exportMatches", id, matches.at(-1));
    }
    yield '],"tournaments":[';
    for (let page = 1, more = true, separator = ""; more; page++) {
      const paging = { page, size: EXPORTED_TOURNAMENTS_AT_ONCE };
      const step = await this.page(address, paging, "profileTournaments", id, true, paging);
      more = step.more;
      if (step.items.length === 0) continue;
      yield separator + JSON.stringify(step.items).slice(1, -1);
      separator = ",";
    }
    yield '],"tournamentChat":[';
    let lines = await this.call(address, "exportTournamentChat", id);
    for (let separator = ""; lines.length > 0; separator = ",") {
      yield separator + JSON.stringify(lines).slice(1, -1);
      lines = await this.call(address, "exportTournamentChat", id, lines.at(-1));
    }
    yield "]}";
  }

  /** The profile goes last, so that its secret can finish a deletion that was cut short. */
  async deleteProfile(address: string, id: string, nowMs: number): Promise<void> {
    while (await this.call(address, "eraseFromTournaments", id, nowMs));
    while (await this.call(address, "eraseMatches", id));
    await this.call(address, "deleteProfile", id, nowMs);
  }

  #costMs(address: string, name: Operation): number {
    if (name === "profileFigures") return COST_MS.figures;
    if (name === "publicTournaments") return COST_MS.tournamentList;
    if (name === "pairingGames") return COST_MS.pairingGames;
    if (!STEPS.includes(name)) return COST_MS.lookUp;
    return this.#quickSteps.take(`${name} ${address}`).isAllowed ? COST_MS.quickStep : COST_MS.step;
  }

  #logFailure(what: string, error: unknown): void {
    const nowMs = this.runtime.clock.now();
    if (nowMs < this.#nextLogMs) return;
    this.#nextLogMs = nowMs + LOG_GAP_MS;
    this.log(`${what}: ${error instanceof Error ? error.message : String(error)}.`);
  }
}
