import { setTimeout as sleep } from "node:timers/promises";
import { KEYS } from "./terminal.ts";

const BROWSER_KEYS = { left: "ArrowLeft", right: "ArrowRight", cw: "ArrowUp", hard: "Space" };

/** In a terminal that reports no releases, quicker hard drops than this count as one held key. */
const BETWEEN_DROPS_MS = 120;

export const browserKeys = (page) => (key) => page.keyboard.press(BROWSER_KEYS[key]);

export const terminalKeys = (terminal) => async (key) => {
  if (key === "hard") await sleep(BETWEEN_DROPS_MS);
  terminal.type(KEYS[key]);
};
