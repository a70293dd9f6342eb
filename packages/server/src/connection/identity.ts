import { encode, normalCode, Refusal, type ServerMessageOf } from "@wellduel/protocol";
import { promptly } from "../promptly.ts";
import { newId, newSecret } from "../rooms/codes.ts";
import { hashOf } from "../secrets.ts";
import type { Services } from "../services.ts";
import type { Profile } from "../storage/profiles.ts";
import { START_RATING } from "../storage/ratings.ts";
import type { Storage } from "../storage/storage.ts";
import type { AddressShare } from "./address-shares.ts";
import type { GuessLimit } from "./guess-limit.ts";
import type { RateLimits } from "./rate-limits.ts";

interface IdentityLimits {
  readonly guesses: GuessLimit;
  readonly rates: RateLimits;
  readonly share: AddressShare;
}

/** Who a connection is: a guest's name, or a profile that it has proved. */
export class Identity {
  name = "";
  profile: string | null = null;

  constructor(
    private readonly services: Services,
    private readonly limits: IdentityLimits,
    private readonly answer: (text: string) => void,
    private readonly ownSecret?: string,
  ) {}

  /** Gives what `welcome` is to say of the profile. */
  async prove(secret: string): Promise<ServerMessageOf<"welcome">["profile"]> {
    const { storage, clock } = this.services;
    const found = storage && (await promptly(clock, storage.call("profileBySecret", hashOf(secret))));
    if (!found?.value) return found ? null : undefined;
    return this.#become(found.value);
  }

  /** Renames the profile, takes up one that a secret proves, or makes one. */
  async claim(name: string, secrets: readonly string[]): Promise<void> {
    const { services, profile } = this;
    this.limits.rates.takeDatabaseUse();
    const renamed = profile && (await this.#ask((storage) => storage.call("renameProfile", profile, name)));
    if (renamed === "taken") throw new Refusal("name_taken", { given: name });
    if (profile && renamed === "renamed") return this.#tell({ id: profile, name });

    for (const secret of this.ownSecret ? [this.ownSecret] : secrets) {
      const known = await this.#ask((storage) => storage.call("profileBySecret", hashOf(secret)));
      if (known) return this.#tell(known);
    }
    this.#checkAllowance();
    const [id, secret] = [newId(services), this.ownSecret ?? newSecret(services)];
    const isMade = await this.#ask((storage) =>
      storage.call("createProfile", id, name, hashOf(secret), services.wallMs()),
    );
    if (!isMade) throw new Refusal("name_taken", { given: name });
    this.limits.share.profiles.charge(1);
    this.#tell({ id, name }, secret);
  }

  async link(typed: string): Promise<void> {
    this.limits.rates.takeDatabaseUse();
    this.#checkAllowance();
    const secret = this.ownSecret ?? newSecret(this.services);
    const codeHash = hashOf(normalCode(typed).replace(/[\s-]/g, ""));
    const redeem = () =>
      this.#ask((storage) => storage.call("redeemLink", codeHash, hashOf(secret), this.services.wallMs()));
    const profile = await this.limits.guesses.attempt(redeem);
    if (!profile) throw new Refusal("bad_link");
    this.limits.share.profiles.charge(1);
    this.#tell(profile, secret);
  }

  async rating(): Promise<number> {
    const { storage, clock } = this.services;
    const found =
      storage && this.profile ? await promptly(clock, storage.call("profileById", this.profile)) : undefined;
    return found?.value?.rating ?? START_RATING;
  }

  /** A new profile and a linked device each take up room on the disk. */
  #checkAllowance(): void {
    const { profiles, scale } = this.limits.share;
    if (profiles.isEmpty)
      throw new Refusal("too_many_profiles", { max: Math.round(this.services.limits.profilesPerAddress * scale) });
  }

  #become({ id, name }: Omit<Profile, "rating">) {
    if (this.services.banned.has(id)) throw new Refusal("banned");
    this.profile = id;
    this.name = name;
    return { id, name };
  }

  #tell(profile: Omit<Profile, "rating">, secret?: string): void {
    this.answer(encode({ type: "profile", ...this.#become(profile), secret }));
  }

  /** A write is waited for however long it takes, since its secret must not be lost; but none starts on a failing disk. */
  async #ask<Value>(use: (storage: Storage) => Promise<Value>): Promise<Value> {
    const { storage, journal } = this.services;
    if (!storage || journal?.problem) throw new Refusal("storage_down");
    return use(storage).catch((error) => {
      journal?.failed(error);
      throw new Refusal("storage_down");
    });
  }
}
