import { cleanName, MOST_SECRETS, type ServerMessage, type ServerMessageOf } from "@wellduel/protocol";
import type { Client } from "../connection/client.ts";
import { GuestName, type GuestNameSetup } from "./guest-name.ts";
import type { Notices } from "./notices.ts";
import type { Platform } from "./platform.ts";
import { type SavedProfile, SavedProfiles } from "./saved-profiles.ts";
import type { StoredRecord } from "./store.ts";

type ServerError = ServerMessageOf<"error">;

/** `left` and `partner` are the two at one keyboard. Their names are for that game, and not the profile's. */
export type NameOwner = "name" | "left" | "partner";

/** The errors that can answer `claim` or `link`. */
const PROFILE_ERRORS = [
  ...["name_taken", "bad_name", "bad_link", "too_many_guesses", "too_many_profiles", "storage_down"],
  ...["too_fast", "requests_too_fast", "address_too_fast", "too_large", "internal"],
];

interface AccountSetup extends GuestNameSetup {
  readonly client: Client;
  readonly notices: Notices;
  readonly record: StoredRecord;
  readonly platform: Pick<Platform, "name" | "offeredName" | "secret" | "serverUrl">;
}

interface Claim {
  readonly name: string;
  /** The id of the connection that sent it. */
  readonly connection: string | undefined;
  refusal?: ServerError;
}

/** Who the player is on one server: it makes, links, switches and forgets this device's profiles. */
export class Account {
  readonly #profiles: SavedProfiles;
  readonly #guestName: GuestName;
  /** The profile whose secret this window sends, whatever other windows do to the store. */
  #inUse: SavedProfile | undefined;
  #own: readonly SavedProfile[] = [];
  /** The ids of saved profiles that this server turned out not to have. */
  readonly #unknown = new Set<string>();
  /** Until it has made or found a profile. */
  #lastClaim: Claim | null = null;
  #acceptsUnrated = false;
  #isSwitching = false;
  /** Forgetting a name changes the settings, which over ssh would make a profile to store them with. */
  #isForgetting = false;
  #onLinkAnswered: ((isLinked: boolean) => void) | null = null;

  constructor(private readonly setup: AccountSetup) {
    this.#profiles = new SavedProfiles(setup.platform, setup.record);
    this.#guestName = new GuestName(setup, this.#profiles);
  }

  get profile(): Client["profile"] {
    return this.setup.client.profile;
  }

  get name(): string {
    return this.profile?.name ?? this.#guestName.value;
  }

  get secret(): string | undefined {
    this.#inUse ??= this.#profiles.usable[0];
    return this.#inUse?.secret ?? this.setup.platform.secret;
  }

  /** The profiles that this device can switch between, in an order that a switch does not change. */
  get own(): readonly Pick<SavedProfile, "id" | "name">[] {
    return this.#own;
  }

  /** A derived secret, as from an ssh key, proves one profile at a time. */
  get holdsOneProfile(): boolean {
    return this.setup.platform.secret !== undefined;
  }

  /** A quick match is rated only with a profile, so it waits for one, or for the player to do without. */
  get mayQueue(): boolean {
    return this.#claim === null || this.#acceptsUnrated;
  }

  /** Why no profile could be made, while that holds up a quick match. */
  get refusal(): ServerError | undefined {
    return this.mayQueue ? undefined : this.#claim?.refusal;
  }

  acceptUnrated(): void {
    this.#acceptsUnrated = true;
    this.setup.client.queue(true);
  }

  /** Signs in to one of this device's profiles, or else creates one. A name that is taken is not tried again. */
  claimOnce(): void {
    const { client } = this.setup;
    if (client.profile || client.status !== "online" || this.#isForgetting) return;
    const secrets = this.#profiles.usable.slice(0, MOST_SECRETS).map(({ secret }) => secret);
    if (client.profile === undefined && secrets.length === 0) return;
    // By ssh without a key, nothing leads back to a profile, which would only take the user name from its owner.
    if (this.#guestName.isOffered && this.secret === undefined) return;
    this.#guestName.refresh();
    const [name, last] = [this.name, this.#claim];
    if (last?.name === name && (last.refusal?.code ?? "name_taken") === "name_taken") return;
    this.#lastClaim = { name, connection: client.id };
    client.send({ type: "claim", name, secrets });
  }

  rename(whose: NameOwner, typed: string): void {
    const { client, settings, notices } = this.setup;
    try {
      const name = cleanName(typed);
      client.send({ type: "rename", name, seat: { name: undefined, left: 0, partner: 1 }[whose] });
      if (whose === "partner") settings.update({ partner: name });
      if (whose !== "name") return;
      // It may say that the last name was taken.
      notices.clear();
      this.#acceptsUnrated = false;
      this.#guestName.choose(name);
      this.claimOnce();
    } catch (error) {
      notices.showError(error);
    }
  }

  /** Gives whether this device now has the code's profile. */
  link(code: string): Promise<boolean> {
    const { client } = this.setup;
    if (client.status !== "online") return Promise.reject(new Error("Not connected."));
    this.#linkAnswered(false);
    client.send({ type: "link", code });
    return new Promise((resolve) => {
      this.#onLinkAnswered = resolve;
    });
  }

  /** A connection has one profile, so it connects again with the other's secret. */
  switchTo(id: string): void {
    this.#inUse = this.#own.find((saved) => saved.id === id);
    this.#isSwitching = true;
    this.setup.client.start();
  }

  receive(message: ServerMessage | null): void {
    if (message?.type === "welcome") this.#welcomed(message);
    if (message?.type === "profile") this.#profileCame(message);
    if (message?.type === "error" && PROFILE_ERRORS.includes(message.code)) {
      if (this.#lastClaim && this.#lastClaim.refusal?.code !== "name_taken") this.#lastClaim.refusal = message;
      this.#linkAnswered(false);
    }
    if (message === null && this.setup.client.status !== "online") {
      this.#lastClaim = null;
      this.#linkAnswered(false);
    }
  }

  /** The server has said that the profile in use is deleted. The device's next one takes its place, if it has one. */
  profileDeleted(): void {
    const { client } = this.setup;
    this.#removeInUse();
    client.profile = null;
    client.send({ type: "rename", name: this.name });
    if (this.#profiles.usable.length > 0) this.claimOnce();
  }

  /** The API has deleted the profile in use, and the socket has not said so. The client reconnects without it. */
  forget(): void {
    this.#removeInUse();
    this.setup.client.reconnectAsGuest();
  }

  get #claim(): Claim | null {
    const { client } = this.setup;
    return !client.profile && this.#lastClaim?.connection === client.id ? this.#lastClaim : null;
  }

  #welcomed({ profile, profileDeleted }: ServerMessageOf<"welcome">): void {
    const { notices } = this.setup;
    const wasSwitching = this.#isSwitching;
    this.#isSwitching = false;
    this.#linkAnswered(false);
    if (profileDeleted) {
      notices.show((text) => text.errors.profile_deleted({}));
    } else if (profile) {
      this.#use(profile);
      if (wasSwitching) this.#announce(profile.name);
    } else if (profile === null) {
      if (this.#inUse) this.#unknown.add(this.#inUse.id);
      this.#inUse = undefined;
      if (wasSwitching) notices.show((text) => text.profile.missing);
      if (wasSwitching || this.#profiles.usable.length > 1) this.claimOnce();
    }
  }

  #profileCame(profile: ServerMessageOf<"profile">): void {
    const { client } = this.setup;
    const wasClaimed = this.#lastClaim !== null;
    this.#use(profile);
    if (wasClaimed && client.queued) client.queue(true);
    if (profile.secret === undefined || !this.#onLinkAnswered) return;
    this.#announce(profile.name);
    this.#linkAnswered(true);
  }

  #use(profile: Parameters<SavedProfiles["keep"]>[0]): void {
    this.#lastClaim = null;
    // So that this profile's own deletion is not taken for one that another window has dealt with.
    this.#guestName.refresh();
    this.#inUse = this.#profiles.keep(profile) ?? (this.#inUse?.id === profile.id ? this.#inUse : undefined);
    this.#unknown.delete(profile.id);
    const known = this.#profiles.all.filter(({ id }) => !this.#unknown.has(id));
    this.#own = known.toSorted((a, b) => a.name.localeCompare(b.name));
  }

  #removeInUse(): void {
    this.#profiles.remove((this.#inUse ?? this.profile)?.id);
    this.#isForgetting = true;
    this.#guestName.profileDeleted();
    this.#isForgetting = false;
    this.#inUse = undefined;
    this.#lastClaim = null;
  }

  #announce(name: string): void {
    this.setup.notices.show((text) => text.profile.switched(name));
  }

  #linkAnswered(isLinked: boolean): void {
    this.#onLinkAnswered?.(isLinked);
    this.#onLinkAnswered = null;
  }
}
