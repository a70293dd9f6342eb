import type { Preferences } from "@wellduel/client-core";

type PadKeys = Preferences["keys"]["pad"];

/** A stick counts as pushed past the first, and until it is back within the second. */
const STICK = { push: 0.6, letGo: 0.4 };

const [UP, DOWN, LEFT, RIGHT] = ["Pad12", "Pad13", "Pad14", "Pad15"];
/** A hat is a d-pad on one axis. These positions go from -1 to 1, and it rests above 1. */
const HAT = [[UP], [UP, RIGHT], [RIGHT], [DOWN, RIGHT], [DOWN], [DOWN, LEFT], [LEFT], [UP, LEFT]];
const HAT_AT_REST = 1.1;

const D_PAD = { [UP]: "ArrowUp", [DOWN]: "ArrowDown", [LEFT]: "ArrowLeft", [RIGHT]: "ArrowRight" };
const STICK_KEYS: Readonly<Record<string, string>> = {
  "Axis1-": "ArrowUp",
  "Axis1+": "ArrowDown",
  "Axis0-": "ArrowLeft",
  "Axis0+": "ArrowRight",
};
const STANDARD_KEYS: Readonly<Record<string, string>> = { ...D_PAD, ...STICK_KEYS, Pad0: "Enter", Pad1: "Escape" };
/** With the default bindings, these are the standard pad's. */
const KEYS_BY_ACTION = [
  ["left", "ArrowLeft"],
  ["right", "ArrowRight"],
  ["soft", "ArrowDown"],
  ["hard", "ArrowUp"],
  ["cw", "Escape"],
  ["ccw", "Enter"],
  ["quit", "Escape"],
] as const;

/** Turns one pad's buttons and axes into presses, such as `Pad0` and `Axis1-`. A hat's are the standard d-pad's. */
export class PadReader {
  readonly index: number;
  readonly isStandard: boolean;
  readonly #hats = new Set<number>();
  #down: readonly string[] = [];

  constructor(pad: Gamepad) {
    this.index = pad.index;
    this.isStandard = pad.mapping === "standard";
    // The press that woke it does nothing more, and nor does a trigger that rests at one end of its axis.
    this.read(pad);
  }

  /** What has changed since the last reading. Of a pad that is gone, everything is released. */
  read(pad: Gamepad | undefined): { readonly pressed: string[]; readonly released: string[] } {
    const before = this.#down;
    const buttons = pad?.buttons.flatMap(({ pressed }, button) => (pressed ? `Pad${button}` : [])) ?? [];
    const down = [...new Set([...buttons, ...(pad?.axes.flatMap((value, axis) => this.#pushed(axis, value)) ?? [])])];
    this.#down = down;
    return {
      pressed: down.filter((code) => !before.includes(code)),
      released: before.filter((code) => !down.includes(code)),
    };
  }

  /** The key that a press stands for in the menus, or empty. Where the buttons' places are unknown, the bindings tell. */
  menuKey(code: string, keys: PadKeys): string {
    const isKnown = this.isStandard || code in STICK_KEYS || (this.#hats.size > 0 && code in D_PAD);
    const bound = isKnown ? undefined : KEYS_BY_ACTION.find(([action]) => keys[action].includes(code));
    const isOtherAction = !isKnown && Object.values(keys).some((codes) => codes.includes(code));
    return bound?.[1] ?? (isOtherAction ? undefined : STANDARD_KEYS[code]) ?? "";
  }

  #pushed(axis: number, value: number): readonly string[] {
    if (value > HAT_AT_REST) this.#hats.add(axis);
    // No position is 0, which a browser reports while it has no reading.
    if (this.#hats.has(axis)) return (value !== 0 && HAT[Math.round(((value + 1) * (HAT.length - 1)) / 2)]) || [];
    const code = `Axis${axis}${value < 0 ? "-" : "+"}`;
    return Math.abs(value) > (this.#down.includes(code) ? STICK.letGo : STICK.push) ? [code] : [];
  }
}
