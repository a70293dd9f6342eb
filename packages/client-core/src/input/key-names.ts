import type { Text } from "../i18n/english.ts";

/** What the player's keyboard layout prints on each physical key, where that is known. */
export type KeyLabels = Pick<ReadonlyMap<string, string>, "get">;

interface Naming {
  readonly text: Text;
  readonly keyboard: { readonly labels: KeyLabels };
}

/** The keys other than letters and digits that type something, with what they type on a US keyboard. */
export const CHARACTER_KEYS: Readonly<Record<string, string>> = {
  Backquote: "`",
  Minus: "-",
  Equal: "=",
  BracketLeft: "[",
  BracketRight: "]",
  Backslash: "\\",
  Semicolon: ";",
  Quote: "'",
  Comma: ",",
  Period: ".",
  Slash: "/",
};

const CAPS: Readonly<Record<string, string>> = {
  ...CHARACTER_KEYS,
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  Escape: "Esc",
};

/** In the order of a browser's standard gamepad. */
const PAD_BUTTONS = "A B X Y LB RB LT RT Back Start LS RS ↑ ↓ ← →".split(" ");
const STICKS = ["L←", "L→", "L↑", "L↓", "R←", "R→", "R↑", "R↓"];

/** A key's label, with left and right told apart, as in `L Shift`. */
export function keyName({ text, keyboard }: Naming, code: string): string {
  const [, button] = /^Pad(\d+)$/.exec(code) ?? [];
  const [, axis, sign] = /^Axis(\d+)([+-])$/.exec(code) ?? [];
  if (button) return PAD_BUTTONS[Number(button)] ?? code;
  if (axis) return STICKS[2 * Number(axis) + Number(sign === "+")] ?? code;
  if (code === "Space") return text.keys.space;
  const named = keyboard.labels.get(code)?.toUpperCase() ?? (Object.hasOwn(CAPS, code) ? CAPS[code] : undefined);
  return (
    named ??
    code
      .replace(/^(Key|Digit)/, "")
      .replace(/^Numpad/, "Num ")
      .replace(/^(\w+?)(L|R)(eft|ight)$/, "$2 $1")
      .replace("Control", "Ctrl")
  );
}

/** A shorter label for help lines, without the side. */
export function keyCap(naming: Naming, code: string): string {
  return keyName(naming, code).replace(/^([LR] |Num (?=Enter))/, "");
}
