import { type Browser, launch } from "puppeteer-core";
import { findProgram } from "./programs.ts";

const NAMES = ["firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"];

export const FIREFOX_NAMES = process.env.FIREFOX ? [process.env.FIREFOX] : NAMES;

/** With no proxy and no name look-ups, Firefox's own background services reach nobody. Open pages by their IP address. */
const OFFLINE = { "network.proxy.type": 0, "network.dns.disabled": true, "network.trr.mode": 5 };

/** Over WebDriver BiDi. Playwright needs its own build of Firefox, or commands that Debian's does not have. */
export function launchFirefox(): Promise<Browser> {
  const executablePath = findProgram(FIREFOX_NAMES);
  if (!executablePath) throw new Error("Firefox is not on the PATH. Install it, or give its path in FIREFOX.");
  return launch({ browser: "firefox", executablePath, extraPrefsFirefox: OFFLINE, timeout: 120_000 });
}
