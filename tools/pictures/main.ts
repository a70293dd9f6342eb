// Draws the README's pictures, the link preview and the touch icon. With `--tour FOLDER`, every screen at every size.

import { cpSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Browser } from "playwright-core";
import type { Flags } from "../commands.ts";
import { launchChromium } from "../common/chromium.ts";
import { crowdedRoom } from "../common/crowd.ts";
import { enterRoom } from "../common/plain-client.ts";
import { scratchFolder } from "../common/processes.ts";
import { startServer } from "../common/server.ts";
import { TERMINAL_VIEWPORT, terminalPage } from "./terminal.ts";
import { tour } from "./tour.ts";
import { bracketPicture } from "./tournament.ts";

const IMAGES = "packages/web-client/src/images";
const PHONE = { hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
const SIZES = {
  small: { ...PHONE, viewport: { width: 320, height: 568 }, colorScheme: "dark" },
  phone: { ...PHONE, viewport: { width: 390, height: 780 }, colorScheme: "light" },
  sideways: { ...PHONE, viewport: { width: 780, height: 360 }, colorScheme: "dark" },
  laptop: { viewport: { width: 1366, height: 680 }, colorScheme: "dark" },
  wide: { viewport: { width: 3840, height: 2160 }, colorScheme: "light" },
} as const;
/** For effects and fades to have played. */
const SETTLE_MS = 600;

async function everyScreen(browser: Browser, url: string, folder: string, only: string): Promise<void> {
  mkdirSync(folder, { recursive: true });
  for (const [size, options] of Object.entries(SIZES).filter(([name]) => new RegExp(only).test(name))) {
    const page = await browser.newPage(options);
    await tour(page, url, async (name) => {
      await page.waitForTimeout(SETTLE_MS);
      await page.screenshot({ path: join(folder, `${size}-${name}.png`), fullPage: true });
    });
    await page.close();
  }
}

async function fieldPicture(browser: Browser, url: string): Promise<void> {
  const { code, clients } = await crowdedRoom(url, { seats: 40, players: 40, piecesPerSecond: 2.5 });
  const page = await browser.newPage({ viewport: { width: 1366, height: 700 }, colorScheme: "dark" });
  await page.goto(`${url}/r/${code}?watch`);
  await page.locator(".field:has(.ended ~ .ended ~ .ended)").waitFor({ timeout: 300_000 });
  // A board that has just gone out is still followed for a moment.
  await page.waitForTimeout(4000);
  await page.locator(".field:has(.call-out):has(.incoming)").waitFor({ timeout: 300_000 });
  await page.screenshot({ path: "docs/images/field.png" });
  for (const client of clients) client.close();
  await page.close();
}

async function publishedPictures(browser: Browser, url: string): Promise<void> {
  const bots = await enterRoom(url, "Fan", { type: "create", bots: [5, 4] });
  const page = await browser.newPage({ viewport: { width: 1200, height: 630 }, colorScheme: "dark" });
  await page.goto(`${url}/r/${bots.code}?overlay`);
  await page.evaluate('document.documentElement.classList.remove("overlay")');
  // By then the stacks have grown, and the rates have settled.
  await page.getByText(/0:2\d/).first().waitFor({ timeout: 300_000 });
  await page.locator(".boards:has(.call-out):has(.incoming)").waitFor({ timeout: 300_000 });
  await page.screenshot({ path: `${IMAGES}/preview.png` });
  await page.setViewportSize({ width: 1180, height: 700 });
  await page.goto(`${url}/r/${bots.code}?watch`);
  await page.locator(".boards:has(.call-out):has(.incoming)").waitFor({ timeout: 300_000 });
  await page.screenshot({ path: "docs/images/browser.png" });
  const terminal = await browser.newPage({ viewport: TERMINAL_VIEWPORT });
  await terminal.setContent(await terminalPage(["watch", `${url}/r/${bots.code}`], /###[\s\S]*(Double|Triple)/));
  await terminal.screenshot({ path: "docs/images/terminal.png" });
  bots.close();

  await fieldPicture(browser, url);
  await bracketPicture(browser, url);

  const icon = await browser.newPage({ viewport: { width: 180, height: 180 } });
  await icon.setContent(`<body style="margin: 0; background: #0e1120">${readFileSync(`${IMAGES}/icon.svg`)}`);
  await icon.screenshot({ path: `${IMAGES}/touch-icon.png` });
}

export async function main({ tour: folder, only }: Flags<"pictures">): Promise<void> {
  const data = scratchFolder();
  cpSync("tools/fixtures/format-1/data", data, { recursive: true });
  const [server, browser] = await Promise.all([startServer({ data }), launchChromium()]);
  await (folder ? everyScreen(browser, server.url, folder, only) : publishedPictures(browser, server.url));
  await Promise.all([browser.close(), server.stop("SIGTERM")]);
}
