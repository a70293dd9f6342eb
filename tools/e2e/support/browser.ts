import { expect, onTestFinished } from "vitest";
import { CHROMIUM_NAMES, launchChromium } from "../../common/chromium.ts";
import { needing } from "./programs.ts";

export const browserTest = needing("Chromium", CHROMIUM_NAMES).test;

/** Chromium resolves this name to loopback, and still treats it as an insecure LAN host. */
export const LAN_NAME = "wellduel.test";

/** The software compositor then has a quarter of the pixels to fill. A page's sizes and its pixel ratio stay as they are. */
const HALF_SIZE_SCREEN = "--force-device-scale-factor=0.5";

/** For a page whose looks are not the subject. Without animations, a match takes half the CPU. */
export const STILL = { reducedMotion: "reduce" };

/** One for each worker. It ends when its pipe to the worker closes. */
let launched;

/** A page in a new browser profile. The test fails if the page throws, breaks its content security policy or asks another host for anything. */
export async function openPage(url, { saved, prepare, ...options } = {}) {
  launched ??= launchChromium(`--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1`, HALF_SIZE_SCREEN);
  const context = await (await launched).newContext({
    viewport: { width: 1280, height: 720 },
    locale: "en-GB",
    ...options,
  });
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
  page.on("request", (request) => new URL(request.url()).origin !== new URL(url).origin && faults.push(request.url()));
  onTestFinished(async () => {
    // A route's handler that is still at work would throw once its context has closed.
    for (const open of context.pages()) await open.unrouteAll({ behavior: "ignoreErrors" });
    await context.close();
    expect(faults).toEqual([]);
  });
  if (saved) {
    await page.addInitScript((text) => {
      localStorage["wellduel.preferences"] ??= text;
    }, JSON.stringify(saved));
  }
  await prepare?.(page);
  await page.goto(url);
  return page;
}

export const button = (page, name) => page.getByRole("button", { name }).first();
export const textOf = (page) => page.locator("body").innerText();

export async function createRoom(page, game = "Create a room") {
  await button(page, game).click();
  const invite = await page.locator("#invite").inputValue();
  return { invite, code: invite.split("/").at(-1) };
}

/** In the page: a well's 20 visible rows, top first, with `#` where the middle of a cell is painted. */
export function readWell(canvas) {
  const size = canvas.width / 10;
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const alpha = (x, y) =>
    data[4 * (Math.floor(canvas.height - (y + 0.5) * size) * canvas.width + Math.floor((x + 0.5) * size)) + 3];
  return Array.from({ length: 20 }, (_, row) =>
    Array.from({ length: 10 }, (_, x) => (alpha(x, 19 - row) > 200 ? "#" : ".")).join(""),
  );
}

export const wellOf = (page, index) => page.locator(".well canvas").nth(index).evaluate(readWell);
