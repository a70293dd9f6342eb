import { CHARACTER_KEYS } from "@wellduel/client-core";
import { usCharacter } from "./key-layouts.ts";

const CHARACTERS = new Map([
  ...Object.entries(CHARACTER_KEYS).map(([code, character]) => [character, code] as const),
  ...Object.entries({
    " ": "Space",
    "\r": "Enter",
    "\n": "Enter",
    "\t": "Tab",
    "\b": "Backspace",
    "\x7f": "Backspace",
    "\x1b": "Escape",
  }),
]);

const BY_FINAL: Readonly<Record<string, string>> = {
  A: "ArrowUp",
  B: "ArrowDown",
  C: "ArrowRight",
  D: "ArrowLeft",
  E: "Numpad5",
  F: "End",
  H: "Home",
};
const BY_TILDE: Readonly<Record<number, string>> = {
  1: "Home",
  2: "Insert",
  3: "Delete",
  4: "End",
  5: "PageUp",
  6: "PageDown",
  7: "Home",
  8: "End",
  57427: "Numpad5",
};

const numbered = (first: number, codes: string) =>
  codes.split(" ").map((code, index) => [first + index, code] as const);

/** Keys that the kitty protocol numbers in the private use area. Without Num Lock, the keypad has numbers of its own. */
const KITTY = new Map([
  ...numbered(
    57399,
    "0 1 2 3 4 5 6 7 8 9 Decimal Divide Multiply Subtract Add Enter Equal Comma 4 6 8 2 9 3 7 1 0 Decimal 5".replace(
      /\w+/g,
      "Numpad$&",
    ),
  ),
  ...numbered(57441, "ShiftLeft ControlLeft AltLeft"),
  ...numbered(57447, "ShiftRight ControlRight AltRight"),
]);

/** Every key with a name here can be bound in a terminal. */
export const KEY_CODES: readonly string[] = [
  ...new Set([
    ...[..."ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"].map(codeOfCharacter),
    ...CHARACTERS.values(),
    ...Object.values(BY_FINAL),
    ...Object.values(BY_TILDE),
    ...KITTY.values(),
  ]),
];

/** As a browser's `KeyboardEvent.code`, or empty for a character whose key is not known. */
export function codeOfCharacter(typed: string): string {
  const character = usCharacter(typed);
  if (/^[a-z]$/i.test(character)) return `Key${character.toUpperCase()}`;
  return /^\d$/.test(character) ? `Digit${character}` : (CHARACTERS.get(character) ?? "");
}

export function codeOfSequence(final: string, number: number): string | undefined {
  if (final === "u") return KITTY.get(number) ?? (number <= 0xffff ? codeOfCharacter(String.fromCharCode(number)) : "");
  return final === "~" ? BY_TILDE[number] : BY_FINAL[/^[a-d]$/.test(final) ? final.toUpperCase() : final];
}
