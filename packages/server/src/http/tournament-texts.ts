import type { TournamentView } from "@wellduel/protocol";
import { unlessIdle } from "../brackets/schedule.ts";
import { viewOf } from "../brackets/view.ts";
import type { Storage } from "../storage/storage.ts";

/** Over all that are kept. The largest tournament has about 200,000 characters. */
const MOST_BYTES = 8_000_000;
const MOST_TEXTS = 200;

/** Its text is kept, so it must leave out the view's time. */
export type TournamentWriter = (view: TournamentView) => string;

interface Written {
  /** Already encoded, which for a crowd that asks at once would otherwise hold up matches. */
  readonly text: Buffer;
  /** How many entrants, pairings and acts it has. */
  readonly items: number;
}

/** Keeps what the API last wrote of tournaments, since a large one takes several milliseconds to read and write. */
export class TournamentTexts {
  /** The latest to be written is last. */
  #kept: (Written & { readonly code: string; readonly write: TournamentWriter; readonly version: string })[] = [];

  constructor(private readonly storage: Storage) {}

  async get(code: string, nowMs: number, write: TournamentWriter): Promise<Written | undefined> {
    const { call } = this.storage;
    const [revisions] = await call("tournamentRevisions", [code], Math.round(nowMs));
    if (!revisions) return undefined;
    const version = `${revisions.revision} ${revisions.presence}`;
    const known = this.#kept.find((each) => each.code === code && each.write === write);
    if (known?.version === version) return known;

    const { state } = (await call("readTournament", code)) ?? {};
    if (!state) return undefined;
    const here = new Set(await call("tournamentPresence", code, Math.round(nowMs)));
    const isHere = unlessIdle(state, (id) => here.has(id));
    const items = state.entrants.length + state.removed.length + state.pairings.length + state.acts.length;
    const written = { code, write, version, items, text: Buffer.from(write(viewOf(state, isHere, nowMs))) };
    const others = this.#kept.filter((each) => each.code !== code || each.write !== write);
    this.#kept = [...others, written].slice(-MOST_TEXTS);
    while (this.#kept.reduce((sum, { text }) => sum + text.length, 0) > MOST_BYTES) this.#kept.shift();
    return written;
  }
}
