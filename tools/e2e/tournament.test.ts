import { setTimeout as sleep } from "node:timers/promises";
import AxeBuilder from "@axe-core/playwright";
import { expect } from "vitest";
import { browserTest, button, openPage, STILL, textOf } from "./support/browser.ts";
import { get } from "./support/fixture.ts";
import { browserKeys, terminalKeys } from "./support/keys.ts";
import { startServer } from "./support/processes.ts";
import { KEYS, openTerminal } from "./support/terminal.ts";

const CALLED = "● Your tournament match is ready · Wellduel";
const BETWEEN_DROPS_MS = 50;

const dialogButton = (page, name) => button(page.getByRole("dialog"), name);

async function seriousFindings(page) {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  return violations.filter(({ impact }) => impact === "serious" || impact === "critical").map(({ id }) => id);
}

async function answerCall(page) {
  await expect.poll(() => page.title()).toBe(CALLED);
  await button(page, "Ready").click();
}

browserTest("an organiser, two browsers, a terminal and a bot play a bracket to the podium", async () => {
  const { url } = await startServer();
  const ada = await openPage(`${url}/tournaments/new`, STILL);
  await ada.getByLabel("Title").fill("Club night");
  await ada.getByLabel("Your name").fill("Ada");
  for (const name of ["Series: Previous", "Match for third: On", "Seeding: By hand"]) await button(ada, name).click();
  expect(await seriousFindings(ada)).toEqual([]);
  await button(ada, "Create").dblclick();
  const link = await ada.locator("#invite").inputValue();
  const tournament = () => get(url, `tournaments/${link.split("/").at(-1)}`);
  const hasEntered = (count) => expect.poll(async () => (await tournament()).entrants).toHaveLength(count);
  await button(ada, "Play in it too").click();
  await hasEntered(1);

  const terminal = openTerminal(["play", link, "--name", "Grace"]);
  const phone = await openPage(link, { ...STILL, viewport: { width: 320, height: 568 } });
  await phone.getByLabel("Your name").fill("Bea");
  await button(phone, "Enter").click();
  await hasEntered(2);
  await terminal.shows(/Club night[\s\S]*Give your name/);
  terminal.type(KEYS.enter);
  await hasEntered(3);
  await button(ada, "Add a bot").click();
  await dialogButton(ada, "Add").click();
  await hasEntered(4);
  await ada.keyboard.press("Escape");
  await button(ada, "Start").click();
  await dialogButton(ada, "Start").click();

  /** Hard drops until the server has the pairing's result. The opponent does nothing, or is the bot. */
  async function lose(press, index) {
    const status = async () => (await tournament()).pairings[index].status;
    await expect.poll(status).toBe("playing");
    while ((await status()) === "playing") {
      await press("hard");
      await sleep(BETWEEN_DROPS_MS);
    }
  }
  async function terminalAnswersCall(opponent) {
    await terminal.shows(new RegExp(`${opponent}[\\s\\S]*Press Ready`));
    terminal.type(KEYS.enter);
  }
  await Promise.all([answerCall(ada), answerCall(phone), terminalAnswersCall("Bea")]);
  await Promise.all([lose(browserKeys(ada), 0), lose(browserKeys(phone), 1)]);
  // A reload between two matches loses nothing.
  await phone.reload();
  await Promise.all([answerCall(ada), answerCall(phone), terminalAnswersCall("Final")]);
  await Promise.all([lose(terminalKeys(terminal), 2), lose(browserKeys(phone), 3)]);

  const { phase, standings, entrants, pairings } = await tournament();
  const bot = entrants[3].name;
  expect(phase).toBe("over");
  expect(pairings.map(({ reason }) => reason)).toEqual(["played", "played", "played", "played"]);
  expect(standings.map(({ name }) => name)).toEqual([bot, "Grace", "Ada", "Bea"]);
  // The podium comes by itself after some seconds, which a slow machine may have taken.
  await terminal.shows(/See the podium|Bracket/);
  if (terminal.text().includes("See the podium")) terminal.type(KEYS.enter);
  await terminal.shows(/You finished 2nd[\s\S]*1st[\s\S]*Bracket/);
  for (const page of [ada, phone]) {
    await Promise.race([button(page, "See the podium").click(), page.locator(".podium").waitFor()]);
    await expect
      .poll(() => page.locator(".podium bdi").allInnerTexts())
      .toEqual([expect.stringContaining(bot), "Grace", "Ada"]);
  }
  expect(await textOf(phone)).toContain("You finished 4th");
  expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  expect(await seriousFindings(ada)).toEqual([]);

  await ada.locator(".pairing").first().click();
  await dialogButton(ada, "Game 1").click();
  await ada.locator(".timeline").waitFor();
});
