import type { Navigation } from "../navigation/navigation.ts";
import { codesOf, type KeySetName, MOST_KEYS, RESERVED_KEYS, type Slot, withCodes } from "../state/key-map.ts";
import type { Settings } from "../state/settings.ts";

export type KeyboardSet = Exclude<KeySetName, "pad">;

/** Rebinds keys in the options. */
export class KeyEditor {
  #keySet: KeyboardSet = "single";

  constructor(
    private readonly navigation: Navigation,
    private readonly settings: Settings,
  ) {}

  /** The set that the Keys tab shows. */
  get keySet(): KeyboardSet {
    return this.#keySet;
  }

  showKeySet(set: KeyboardSet): void {
    this.#keySet = set;
    this.navigation.openOptions("keys");
  }

  /** Binds the key if one is being asked for, and returns whether it was used. A full slot drops its oldest key. */
  capture(device: "keyboard" | "pad", code: string, repeat: boolean): boolean {
    const slot = this.navigation.find("keyPrompt")?.slot;
    if (!slot || (slot.set === "pad") !== (device === "pad")) return false;
    // The key that opened the prompt may still be down.
    if (repeat) return true;
    this.navigation.close("keyPrompt");
    if (code === "" || RESERVED_KEYS.includes(code)) return false;
    this.#bind(slot, (codes) => [...codes.filter((each) => each !== code), code].slice(-MOST_KEYS));
    return true;
  }

  unbind(slot: Slot, code: string): void {
    this.#bind(slot, (codes) => codes.filter((each) => each !== code));
  }

  #bind(slot: Slot, change: (codes: readonly string[]) => string[]): void {
    this.settings.update(({ keys }) => ({ keys: withCodes(keys, slot, change(codesOf(keys, slot))) }));
  }
}
