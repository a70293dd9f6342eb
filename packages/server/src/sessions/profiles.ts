import { type ClientMessageOf, cleanName, drawsNothing, normalCode, Refusal } from "@wellduel/protocol";
import type { Client } from "../clients/client.ts";
import type { Journal } from "../journal/journal.ts";
import { START_RATING } from "../storage/ratings.ts";
import type { AnswerOf, ArgumentsOf, Operation, Storage } from "../storage/storage.ts";
import { newId, newSecret } from "../support/codes.ts";
import type { Runtime } from "../support/runtime.ts";
import { hashOf } from "../support/secrets.ts";
import { withTimeout } from "../support/timeout.ts";
import type { Sender } from "./handlers/handler.ts";

export interface ProvedProfile {
  readonly id: string;
  readonly name: string;
  /** Only when it is new, since it can be told only once. */
  readonly secret?: string;
}

interface ProfileEvents {
  /** Every node is to tell its connections. */
  renamed(id: string): void;
  /** A connection here still has it, so this node missed the news. */
  foundDeleted(id: string): void;
}

export function newGuestName({ randomBytes }: Runtime<"randomBytes">): string {
  return `Player ${1000 + (randomBytes(2).readUInt16BE() % 9000)}`;
}

/** Looks up, makes and links the profiles of connected clients. */
export class Profiles {
  constructor(
    private readonly storage: Storage | undefined,
    private readonly journal: Pick<Journal, "problem" | "failed"> | undefined,
    private readonly runtime: Runtime<"clock" | "randomBytes" | "wallMs">,
    private readonly events: ProfileEvents,
  ) {}

  /** False on a server that stores nothing. */
  get areKept(): boolean {
    return this.storage !== undefined;
  }

  /** Null if the secret is nobody's, and undefined if storage did not answer in time. */
  async prove(secret: string): Promise<ProvedProfile | "deleted" | null | undefined> {
    const { storage, runtime } = this;
    if (!storage) return undefined;
    const hash = hashOf(secret);
    // On a disk that cannot be written, the database may be of a format from before `wasDeleted`'s table.
    const wasDeleted = () => storage.call("wasDeleted", hash).catch(() => false);
    const lookUp = async () =>
      (await storage.call("profileBySecret", hash)) ?? ((await wasDeleted()) ? "deleted" : null);
    return (await withTimeout(runtime.clock, lookUp()))?.value;
  }

  /** An earlier version may have given a profile a name that draws nothing, and its devices go on saying that in `hello`. */
  nameFromHello({ name, secret }: ClientMessageOf<"hello">): string {
    return secret !== undefined && drawsNothing(name) ? newGuestName(this.runtime) : cleanName(name);
  }

  async ratingOf({ profile }: Client): Promise<number> {
    const { storage, runtime } = this;
    const found =
      storage && profile ? await withTimeout(runtime.clock, storage.call("profileById", profile)) : undefined;
    if (profile && found && !found.value) this.events.foundDeleted(profile);
    return found?.value?.rating ?? START_RATING;
  }

  /** Renames the sender's profile. Without one, it gives the first that a secret proves, or else makes one. */
  async claim({ client, limits, origin }: Sender, name: string, secrets: readonly string[]): Promise<ProvedProfile> {
    const { profile } = client;
    limits.takeDatabaseUse();
    const renamed = profile && (await this.#call("renameProfile", profile, name));
    if (renamed === "taken") throw new Refusal("name_taken", { given: name });
    if (profile && renamed === "renamed") {
      const isNew = client.name !== name;
      // First, so that the sender is not among those who are told.
      client.name = name;
      if (isNew) this.events.renamed(profile);
      return { id: profile, name };
    }

    for (const secret of origin.secret ? [origin.secret] : secrets) {
      const known = await this.#call("profileBySecret", hashOf(secret));
      if (known) return known;
    }
    limits.checkMayAddDevice();
    const [id, secret] = [newId(this.runtime), origin.secret ?? newSecret(this.runtime)];
    const isMade = await this.#call("createProfile", id, name, hashOf(secret), this.runtime.wallMs());
    if (!isMade) throw new Refusal("name_taken", { given: name });
    limits.deviceAdded();
    return { id, name, secret };
  }

  async link({ limits, origin }: Sender, typedCode: string): Promise<ProvedProfile> {
    limits.takeDatabaseUse();
    limits.checkMayAddDevice();
    const secret = origin.secret ?? newSecret(this.runtime);
    const codeHash = hashOf(normalCode(typedCode).replace(/[\s-]/g, ""));
    const redeem = () => this.#call("redeemLink", codeHash, hashOf(secret), this.runtime.wallMs());
    const profile = await limits.guesses.attempt(redeem);
    if (!profile) throw new Refusal("bad_link");
    limits.deviceAdded();
    return { ...profile, secret };
  }

  /** A write is awaited however long it takes, since its secret must not be lost. None starts on a failing disk. */
  async #call<Name extends Operation>(name: Name, ...values: ArgumentsOf<Name>): Promise<AnswerOf<Name>> {
    const { storage, journal } = this;
    if (!storage || journal?.problem) throw new Refusal("storage_down");
    return storage.call(name, ...values).catch((error) => {
      journal?.failed(error);
      throw new Refusal("storage_down");
    });
  }
}
