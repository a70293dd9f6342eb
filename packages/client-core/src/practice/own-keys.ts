import type { Key } from "@wellduel/engine";
import { keyCap } from "../input/key-names.ts";
import type { Parts } from "../screens/parts.ts";

/** What the player has bound to a game key, on the keyboard or the controller that they used last. A touch screen has none. */
export function ownKeys(parts: Parts<"keyboard">, key: Key): string[] {
  const { device, hasReleases } = parts.keyboard;
  const { pad, single } = parts.preferences.keys;
  const codes = { keyboard: single[key], pad: pad[key], touch: [] }[device];
  // A keyboard that reports no releases does not report Shift alone either.
  return [...new Set(codes.map((code) => keyCap(parts, code)))].filter((cap) => hasReleases || cap !== "Shift");
}
