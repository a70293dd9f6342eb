import type { Text } from "../i18n/english.ts";
import type { Device } from "./device.ts";
import type { Platform } from "./platform.ts";
import type { SavedProfiles } from "./saved-profiles.ts";
import type { Settings } from "./settings.ts";

export interface GuestNameSetup {
  readonly settings: Settings;
  readonly platform: Pick<Platform, "name" | "offeredName">;
  readonly device: Pick<Device, "number" | "renumber" | "reread">;
  text(): Text;
}

/** The name that a player has without a profile, and that a new profile takes. After a deletion it is a fresh default. */
export class GuestName {
  /** The chosen and the offered name may each be a deleted profile's. */
  #isDropped = false;
  #deletionsSeen: number;

  constructor(
    private readonly setup: GuestNameSetup,
    private readonly profiles: Pick<SavedProfiles, "deletions" | "countDeletion">,
  ) {
    this.#deletionsSeen = profiles.deletions;
  }

  get value(): string {
    const { settings, platform, device, text } = this.setup;
    const given = this.#isDropped ? undefined : (settings.preferences.name ?? platform.offeredName);
    return given ?? text().playerName(device.number);
  }

  /** The player has not chosen it: it came with their login. */
  get isOffered(): boolean {
    const { settings, platform } = this.setup;
    return settings.preferences.name === null && this.value === platform.offeredName;
  }

  choose(name: string): void {
    this.#deletionsSeen = this.profiles.deletions;
    this.#isDropped = false;
    this.setup.settings.update({ name });
  }

  profileDeleted(): void {
    const { settings, platform, device } = this.setup;
    // Another window may have been told first, and a new name chosen there since.
    if (this.refresh()) return;
    device.renumber();
    this.profiles.countDeletion();
    this.#drop();
    // With a name from the command line, the saved one is that of another profile.
    if (platform.name === undefined) settings.update({ name: null });
  }

  /** Takes the device's new default name if another window has deleted a profile. Returns whether it has. */
  refresh(): boolean {
    if (this.profiles.deletions === this.#deletionsSeen) return false;
    this.setup.device.reread();
    this.#drop();
    return true;
  }

  #drop(): void {
    this.#deletionsSeen = this.profiles.deletions;
    this.#isDropped = true;
  }
}
