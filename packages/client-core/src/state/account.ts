import { cleanName, MOST_SECRETS, type ServerMessage } from "@wellduel/protocol";
import * as z from "zod/mini";
import type { Client } from "../connection/client.ts";
import type { Text } from "../i18n/english.ts";
import type { Device } from "./device.ts";
import type { Notices } from "./notices.ts";
import type { Platform } from "./platform.ts";
import type { Settings } from "./settings.ts";
import type { StoredRecord } from "./store.ts";

const savedProfiles = z.array(z.object({ id: z.string(), name: z.string(), secret: z.string() }));
type Saved = z.infer<typeof savedProfiles>[number];

interface AccountSetup {
  readonly client: Client;
  readonly settings: Settings;
  readonly notices: Notices;
  readonly record: StoredRecord;
  readonly platform: Pick<Platform, "name" | "offeredName" | "secret" | "serverUrl">;
  readonly device: Pick<Device, "number" | "renumber">;
  text(): Text;
}

/**
 * The player's name, and this device's profiles on one server, the one in use first. Secrets are stored per address, so
 * no server can pose as the player on another. A secret that the server does not know is kept, because the address may
 * be serving another database for a while.
 */
export class Account {
  readonly #key: string;
  /** Used if the store cannot be written. */
  #inMemory: Saved[] = [];
  #claimedName: string | null = null;
  /** Dropped with a deleted profile, whose name it may be. */
  #offeredName: string | undefined;

  constructor(private readonly setup: AccountSetup) {
    this.#key = setup.platform.serverUrl ?? "offline";
    this.#offeredName = setup.platform.offeredName;
  }

  get name(): string {
    const { client, settings, device, text } = this.setup;
    return client.profile?.name ?? settings.preferences.name ?? this.#offeredName ?? text().playerName(device.number);
  }

  get secret(): string | undefined {
    const inUse = this.#all.find(({ id }) => id === this.setup.client.profile?.id);
    return (inUse ?? this.#usable[0])?.secret ?? this.setup.platform.secret;
  }

  /** Signs in to one of this device's profiles, or else creates one. A name that is taken is not tried again. */
  claimOnce(): void {
    const { name } = this;
    const { client } = this.setup;
    const secrets = this.#usable.slice(0, MOST_SECRETS).map(({ secret }) => secret);
    const mayHaveOne = client.profile === null || (client.profile === undefined && secrets.length > 0);
    if (!mayHaveOne || name === this.#claimedName) return;
    this.#claimedName = name;
    client.send({ type: "claim", name, secrets });
  }

  /** The partner is the second player at one keyboard. */
  rename(whose: "name" | "partner", typed: string): void {
    const { client, settings, notices } = this.setup;
    try {
      const name = cleanName(typed);
      settings.update({ [whose]: name });
      client.send({ type: "rename", name, seat: whose === "partner" ? 1 : undefined });
      if (whose === "name") this.claimOnce();
    } catch (error) {
      notices.showError(error);
    }
  }

  receive(message: ServerMessage | null): void {
    if (message?.type === "welcome" && message.profile) this.#keep(message.profile);
    if (message?.type === "welcome" && message.profile === null && this.#usable.length > 1) this.claimOnce();
    if (message?.type === "profile") this.#keep(message);
    if (message === null || (message.type === "error" && message.code === "storage_down")) this.#claimedName = null;
  }

  /** After the profile in use is deleted. The client reconnects without it. */
  forget(): void {
    const { client } = this.setup;
    this.#save(this.#all.filter(({ id }) => id !== client.profile?.id));
    this.#claimedName = null;
    this.#offeredName = undefined;
    client.reconnectAsGuest();
  }

  /** Read from the store each time, since another window may have added one. */
  get #all(): Saved[] {
    return savedProfiles.safeParse(this.setup.record.read()[this.#key]).data ?? this.#inMemory;
  }

  /** A name from the command line selects the profiles with that name. */
  get #usable(): Saved[] {
    const { name } = this.setup.platform;
    return this.#all.filter((saved) => name === undefined || saved.name === name);
  }

  #keep({ id, name, secret }: { id: string; name: string; secret?: string | undefined }): void {
    const all = this.#all;
    const index = all.findIndex((saved) => saved.id === id);
    const known = secret ?? all[index]?.secret;
    if (known === undefined) return;
    // A name from the command line does not change which profile the next run has.
    const newIndex = this.setup.platform.name === undefined ? 0 : index < 0 ? all.length : index;
    const kept = all.filter((saved) => saved.id !== id).toSpliced(newIndex, 0, { id, name, secret: known });
    if (JSON.stringify(kept) !== JSON.stringify(all)) this.#save(kept);
  }

  #save(profiles: Saved[]): void {
    this.#inMemory = profiles;
    this.setup.record.update({ [this.#key]: profiles });
  }
}
