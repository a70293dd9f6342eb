import { type Browser, chromium } from "playwright-core";
import { findProgram } from "./programs.ts";

/** The headless shell is the same engine without the browser around it, and takes half the CPU. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
];

export const CHROMIUM_NAMES = process.env.CHROMIUM ? [process.env.CHROMIUM] : NAMES;

export function launchChromium(...args: string[]): Promise<Browser> {
  const executablePath = findProgram(CHROMIUM_NAMES);
  if (!executablePath) throw new Error("Chromium is not on the PATH. Install it, or give its path in CHROMIUM.");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--no-proxy-server", ...args] });
}
