import { type Browser, chromium } from "playwright-core";
import { findProgram } from "./programs.ts";

const NAMES = [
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
