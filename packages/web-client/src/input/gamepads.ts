import type { Parts } from "@wellduel/client-core";
import { DIRECTIONS, moveFocus } from "./focus.ts";
import { PadReader } from "./pad-reader.ts";

type UsedParts = Parts<"client" | "navigation" | "notices" | "keyboard">;

/** A browser sends no events for a pad's buttons. This is twice a frame, and a poll that finds nothing draws nothing. */
const POLL_MS = 8;

function press(parts: UsedParts, number: number, reader: PadReader, code: string): void {
  if (parts.navigation.has("handlingBoard") && reader.isStandard && code === "Pad8") parts.navigation.back();
  else if (parts.keyboard.pressPad(number, code) || parts.navigation.takesGameKeys) return;
  const key = reader.menuKey(code, parts.preferences.keys.pad);
  const direction = DIRECTIONS[key];
  if (direction) moveFocus(direction);
  else if (key === "Escape") parts.keyboard.press(key);
  else if (key === "Enter" && document.activeElement instanceof HTMLElement) document.activeElement.click();
}

/** A pad keeps its number while it is plugged in, and a new one takes the first that is free. */
export function watchGamepads(parts: UsedParts): void {
  const connected: (PadReader | null)[] = [];
  let timer: number | undefined;

  function poll(): void {
    const pads = navigator.getGamepads().flatMap((pad) => (pad?.connected ? pad : []));
    for (const [number, reader] of connected.entries()) {
      if (!reader) continue;
      const pad = pads.find(({ index }) => index === reader.index);
      const { released, pressed } = reader.read(pad);
      for (const code of released) parts.keyboard.release(`${number} ${code}`);
      for (const code of pressed) press(parts, number, reader, code);
      if (pad) continue;
      connected[number] = null;
      parts.client.pauseIfAlone();
      parts.notices.show((text) => text.news.padOff(number + 1));
    }
    for (const pad of pads.filter(({ index }) => !connected.some((reader) => reader?.index === index))) {
      const number = connected.includes(null) ? connected.indexOf(null) : connected.length;
      connected[number] = new PadReader(pad);
      parts.notices.show((text) => text.news.padOn(number + 1));
    }
    clearTimeout(timer);
    if (pads.length > 0) timer = setTimeout(poll, POLL_MS);
  }

  addEventListener("gamepadconnected", poll);
  poll();
}
