import * as z from "zod/mini";
import type { Platform } from "./platform.ts";
import type { StoredRecord } from "./store.ts";

const savedProfiles = z.array(z.object({ id: z.string(), name: z.string(), secret: z.string() }));
export type SavedProfile = z.infer<typeof savedProfiles>[number];

/**
 * This device's profiles on one server, the one last used first. Secrets are stored per address, so no server can pose as
 * the player on another. A secret that the server does not know is kept, because the address may be serving another
 * database for a while. All is read from the store each time, since another window may have written.
 */
export class SavedProfiles {
  readonly #key: string;
  /** Used if the store cannot be written. */
  #inMemory: SavedProfile[] = [];

  constructor(
    private readonly platform: Pick<Platform, "name" | "serverUrl">,
    private readonly record: StoredRecord,
  ) {
    this.#key = platform.serverUrl ?? "offline";
  }

  get all(): SavedProfile[] {
    return savedProfiles.safeParse(this.record.read()[this.#key]).data ?? this.#inMemory;
  }

  /** A name from the command line selects the profiles with that name. */
  get usable(): SavedProfile[] {
    const { name } = this.platform;
    return this.all.filter((saved) => name === undefined || saved.name === name);
  }

  /** How many of this device's profiles have been deleted. By it, a window that was not using one learns of that. */
  get deletions(): number {
    return z.int().safeParse(this.record.read()[`${this.#key} deletions`]).data ?? 0;
  }

  countDeletion(): void {
    this.record.update({ [`${this.#key} deletions`]: this.deletions + 1 });
  }

  /** Gives it as saved, unless its secret is not known here. */
  keep({ id, name, secret }: { id: string; name: string; secret?: string | undefined }): SavedProfile | undefined {
    const { all } = this;
    const index = all.findIndex((saved) => saved.id === id);
    const known = secret ?? all[index]?.secret;
    if (known === undefined) return undefined;
    const profile = { id, name, secret: known };
    // A name from the command line does not change which profile the next run has.
    const newIndex = this.platform.name === undefined ? 0 : index < 0 ? all.length : index;
    // A link moves a derived secret from one profile to another.
    const kept = all.filter((saved) => saved.id !== id && saved.secret !== known).toSpliced(newIndex, 0, profile);
    if (JSON.stringify(kept) !== JSON.stringify(all)) this.#save(kept);
    return profile;
  }

  remove(id: string | undefined): void {
    this.#save(this.all.filter((saved) => saved.id !== id));
  }

  #save(profiles: SavedProfile[]): void {
    this.#inMemory = profiles;
    this.record.update({ [this.#key]: profiles });
  }
}
