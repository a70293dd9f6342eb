import { Refusal } from "@wellduel/protocol";
import type { TournamentEvent } from "../brackets/events.ts";
import type { Journal } from "../journal/journal.ts";
import type { AnswerOf, ArgumentsOf, Operation, Storage } from "../storage/storage.ts";
import type { StoredTournament } from "../storage/tournament-rows.ts";
import { accepted, type TournamentAnswer } from "../storage/tournaments.ts";
import type { Runtime } from "../support/runtime.ts";
import { ChangeQueue } from "./change-queue.ts";

/** Storage as tournaments use it: every failure is a refusal, and nothing is asked once the server has closed. */
export class TournamentStore {
  readonly #requests = new ChangeQueue((code, events) => this.#change(code, events));
  #isClosed = false;

  constructor(
    private readonly storage: Storage | undefined,
    private readonly journal: Pick<Journal, "problem" | "failed"> | undefined,
    private readonly runtime: Runtime<"wallMs">,
  ) {}

  /** False on a server that stores nothing, or has closed. */
  get isOpen(): boolean {
    return this.storage !== undefined && !this.#isClosed;
  }

  read<Name extends Operation>(name: Name, ...values: ArgumentsOf<Name>): Promise<AnswerOf<Name>> {
    return this.#call(name, values, () => {});
  }

  /** Throws a refusal on a failing disk. */
  checkMayWrite(): void {
    if (this.journal?.problem) throw new Refusal("storage_down");
  }

  async write<Name extends Operation>(name: Name, ...values: ArgumentsOf<Name>): Promise<AnswerOf<Name>> {
    this.checkMayWrite();
    return this.#call(name, values, (error) => this.journal?.failed(error));
  }

  /** For what a person asks. */
  request(code: string, events: readonly TournamentEvent[]): Promise<StoredTournament> {
    return this.#requests.add(code, events);
  }

  /** For what has happened in rooms, which does not wait behind requests. */
  async report(code: string, events: readonly TournamentEvent[]): Promise<StoredTournament> {
    return accepted(await this.#change(code, events));
  }

  close(): void {
    this.#isClosed = true;
  }

  #change(code: string, events: readonly TournamentEvent[]): Promise<TournamentAnswer> {
    return this.write("changeTournament", code, events, this.runtime.wallMs());
  }

  async #call<Name extends Operation>(
    name: Name,
    values: ArgumentsOf<Name>,
    onFailure: (error: unknown) => void,
  ): Promise<AnswerOf<Name>> {
    if (!this.storage || this.#isClosed) throw new Refusal("storage_down");
    const answer = await this.storage.call(name, ...values).catch((error) => {
      onFailure(error);
      throw new Refusal("storage_down");
    });
    if (this.#isClosed) throw new Refusal("shutting_down");
    return answer;
  }
}
