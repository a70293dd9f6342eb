import type { App } from "../app.ts";
import { codesOf, type KeySetName, MOST_KEYS, RESERVED_KEYS, type Slot, withCodes } from "../state/key-map.ts";
import { PracticeBoard } from "../state/practice-board.ts";

export const TABS = ["game", "keys", "controllers", "look"] as const;
export type Tab = (typeof TABS)[number];

/** Where a player is in the options: the tab, the key that is being asked for, and the board that is being tried. */
export class Options {
  /** Null while they are closed. */
  tab: Tab | null = null;
  keySet: Exclude<KeySetName, "pad"> = "single";
  /** The next key goes to this. */
  listening: Slot | null = null;
  trial: PracticeBoard | null = null;

  constructor(private readonly app: App) {}

  show(tab: Tab | null): void {
    this.app.keyboard.releaseAll();
    this.tab = tab;
    this.listening = null;
    this.trial = null;
    this.app.changed();
  }

  back(): void {
    this.show(this.listening || this.trial ? this.tab : null);
  }

  showKeySet(set: Options["keySet"]): void {
    this.keySet = set;
    this.show(this.tab);
  }

  startTrial(): void {
    this.show(this.tab);
    this.trial = new PracticeBoard(this.app.platform, () => this.app.handling);
  }

  listenFor(slot: Slot): void {
    this.show(this.tab);
    this.listening = slot;
  }

  /** Returns whether the key was taken to be bound. With the slot full, its oldest key makes way. */
  capture(device: "keyboard" | "pad", code: string, repeat: boolean): boolean {
    const slot = this.listening;
    if (!slot || (slot.set === "pad") !== (device === "pad")) return false;
    // The key that asked may still be down.
    if (repeat) return true;
    this.show(this.tab);
    if (code === "" || RESERVED_KEYS.includes(code)) return false;
    this.#bind(slot, (codes) => [...codes.filter((each) => each !== code), code].slice(-MOST_KEYS));
    return true;
  }

  unbind(slot: Slot, code: string): void {
    this.#bind(slot, (codes) => codes.filter((each) => each !== code));
  }

  #bind(slot: Slot, change: (codes: readonly string[]) => string[]): void {
    const { keys } = this.app.preferences;
    this.app.prefer({ keys: withCodes(keys, slot, change(codesOf(keys, slot))) });
  }
}
