import type { Parts } from "@wellduel/client-core";
import { DIRECTIONS, moveFocus } from "./focus.ts";

type UsedParts = Parts<"client" | "navigation" | "notices" | "keyboard">;

/** A browser sends no events for a pad's buttons. This is twice a frame, and a poll that finds nothing draws nothing. */
const POLL_MS = 8;
/** A stick counts as pushed past the first, and until it is back within the second. */
const STICK = { push: 0.6, letGo: 0.4 };

/** The menus' buttons are the standard pad's, whatever the game's are bound to. */
const MENU_KEYS: Readonly<Record<string, string>> = {
  Pad12: "ArrowUp",
  Pad13: "ArrowDown",
  Pad14: "ArrowLeft",
  Pad15: "ArrowRight",
  "Axis1-": "ArrowUp",
  "Axis1+": "ArrowDown",
  "Axis0-": "ArrowLeft",
  "Axis0+": "ArrowRight",
  Pad0: "Enter",
  Pad1: "Escape",
};

function codesDown({ buttons, axes }: Gamepad, before: ReadonlySet<string>): Set<string> {
  const pushed = axes.flatMap((value, axis) => {
    const code = `Axis${axis}${value < 0 ? "-" : "+"}`;
    return Math.abs(value) > (before.has(code) ? STICK.letGo : STICK.push) ? code : [];
  });
  return new Set([...buttons.flatMap(({ pressed }, button) => (pressed ? `Pad${button}` : [])), ...pushed]);
}

function press(parts: UsedParts, number: number, code: string): void {
  if (parts.navigation.has("practice") && code === "Pad8") parts.navigation.back();
  else if (parts.keyboard.pressPad(number, code) || parts.navigation.takesGameKeys) return;
  const key = MENU_KEYS[code] ?? "";
  const direction = DIRECTIONS[key];
  if (direction) moveFocus(direction);
  else if (key === "Escape") parts.keyboard.press(key);
  else if (key === "Enter" && document.activeElement instanceof HTMLElement) document.activeElement.click();
}

/** A pad keeps its number while it is plugged in, and a new one takes the first that is free. */
export function watchGamepads(parts: UsedParts): void {
  const connected: ({ readonly index: number; down: ReadonlySet<string> } | null)[] = [];
  let timer: number | undefined;

  function poll(): void {
    const pads = navigator.getGamepads().flatMap((pad) => (pad?.connected ? pad : []));
    for (const [number, held] of connected.entries()) {
      if (!held) continue;
      const pad = pads.find(({ index }) => index === held.index);
      const down = pad ? codesDown(pad, held.down) : new Set<string>();
      for (const code of held.down) if (!down.has(code)) parts.keyboard.release(`${number} ${code}`);
      for (const code of down) if (!held.down.has(code)) press(parts, number, code);
      held.down = down;
      if (pad) continue;
      connected[number] = null;
      parts.client.pauseIfAlone();
      parts.notices.show((text) => text.news.padOff(number + 1));
    }
    for (const pad of pads.filter(({ index }) => !connected.some((held) => held?.index === index))) {
      const number = connected.includes(null) ? connected.indexOf(null) : connected.length;
      // The press that woke it does nothing more, and nor does a trigger that rests at one end of its axis.
      connected[number] = { index: pad.index, down: codesDown(pad, new Set()) };
      parts.notices.show((text) => text.news.padOn(number + 1));
    }
    clearTimeout(timer);
    if (pads.length > 0) timer = setTimeout(poll, POLL_MS);
  }

  addEventListener("gamepadconnected", poll);
  poll();
}
