import { composed, isName, printable, SHARED_LIMITS } from "@wellduel/protocol";
import type { StoredRecord } from "../state/store.ts";
import { type RuleSetup, SetupError } from "./rule-setup.ts";
import { pathOf } from "./setup-link.ts";

/** So many of the longest, with names of this many code units, leave an ssh player's other records their room. */
const MOST_SETUPS = 12;
const LONGEST_NAME = 2 * SHARED_LIMITS.nameCharacters;
/** Keeps a name apart from the record's own fields, such as `format`. */
const PREFIX = "setup ";

export interface SavedSetup {
  readonly name: string;
  /** As in a link. */
  readonly path: string;
}

/** The set-ups on this device. Each is one field of the record, so a window changes only the one that it means to. */
export class SavedSetups {
  #all: readonly SavedSetup[] | null = null;

  constructor(private readonly record: StoredRecord) {}

  /** By name, as they were last read. */
  get all(): readonly SavedSetup[] {
    this.#all ??= Object.entries(this.record.read())
      .flatMap(([field, path]) =>
        field.startsWith(PREFIX) && typeof path === "string" ? { name: field.slice(PREFIX.length), path } : [],
      )
      .sort((a, b) => a.name.localeCompare(b.name));
    return this.#all;
  }

  /** Another window may have written. */
  reread(): void {
    this.#all = null;
  }

  nameOf(setup: RuleSetup): string | undefined {
    const path = pathOf(setup);
    return this.all.find((saved) => saved.path === path)?.name;
  }

  /** The name as it would be saved, and what it holds now. Throws if nothing can be saved under it. */
  placeFor(typed: string): { name: string; taken: SavedSetup | undefined } {
    const name = composed(printable(typed)).trim();
    if (name.length > LONGEST_NAME || !isName(name))
      throw new SetupError(({ setups }) => setups.badName(SHARED_LIMITS.nameCharacters));
    this.reread();
    const taken = this.all.find((saved) => saved.name === name);
    if (!taken && this.all.length >= MOST_SETUPS) throw new SetupError(({ setups }) => setups.full(MOST_SETUPS));
    return { name, taken };
  }

  save(name: string, setup: RuleSetup): void {
    this.record.update({ [PREFIX + name]: pathOf(setup) });
    this.reread();
  }

  delete(name: string): void {
    this.record.update({ [PREFIX + name]: undefined });
    this.reread();
  }
}
