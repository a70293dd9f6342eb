import type { Page } from "playwright-core";
import { enterRoom } from "../common/plain-client.ts";

type Visit = (name: string) => Promise<void>;

function actionsOn(page: Page, visit: Visit) {
  return {
    async press(name: string): Promise<void> {
      const dialog = page.getByRole("dialog");
      const button = ((await dialog.count()) > 0 ? dialog : page).getByRole("button", { name }).first();
      await ((await page.evaluate("screen.width < 800")) ? button.tap() : button.click());
    },
    async at(name: string, selector: string): Promise<void> {
      await page.locator(selector).first().waitFor();
      await visit(name);
    },
  };
}

async function menus(page: Page, url: string, visit: Visit): Promise<void> {
  const { press, at } = actionsOn(page, visit);
  await page.goto(`${url}/settings`);
  await press("Open a practice board");
  await at("options-game", ".board");
  await page.keyboard.press("Escape");
  await press("Keys");
  await press("Hold: Add a key");
  await page.keyboard.press("z");
  await at("options-keys", ".mistake");
  await press("Hold: Remove Z");
  await press("Controllers");
  await at("options-controllers", "text=Controllers");
  await press("Look");
  await press("Pieces: Patterns");
  await at("options-look", ".sample");
  await press("Pieces: Standard");
  await page.goto(`${url}/leaderboard`);
  await at("leaderboard", ".list");
  await press("Profile");
  await at("profile", ".list >> text=Replay");
  await press("Replay");
  await page.locator(".timeline input").fill("600");
  await at("replay", ".timeline");
  await page.goto(`${url}/quick`);
  await at("queue", ".dialog");
}

async function duel(page: Page, url: string, visit: Visit): Promise<void> {
  const { press, at } = actionsOn(page, visit);
  const rival = await enterRoom(url, "Rival", { type: "create", settings: { title: "Friday night cup" } });
  const fan = await enterRoom(url, "Fan", { type: "watch", code: rival.code });
  rival.send({ type: "chat", text: "Best of three?" });
  fan.send({ type: "chat", text: "I will take on the winner, so make it quick." });
  await page.goto(`${url}/r/${rival.code}`);
  await at("lobby", ".said .speaker");
  await press("QR code");
  await at("lobby-qr", ".qr");
  rival.send({ type: "ready" });
  await press("Ready");
  await page.locator(".banner.count").first().waitFor();
  await page.locator(".banner.count").first().waitFor({ state: "detached" });
  for (const key of ["ArrowLeft", "ArrowLeft", "ArrowLeft", "Space", "c", "ArrowUp", "Space"])
    await page.keyboard.press(key);
  rival.send({ type: "input", key: "hard", down: true });
  await press("Mute sound");
  await at("match", ".board");
  await page.keyboard.press("t");
  await at("match-chat", ".chat input:focus");
  await page.keyboard.press("Escape");
  await press("Leave");
  await at("confirm-leave", ".dialog");
  await press("Keep playing");
  for (let drops = 0; drops < 30; drops++) rival.send({ type: "input", key: "hard", down: true });
  await at("result", ".dialog table");
  await press("Leave");
  for (const client of [rival, fan]) client.close();
}

/** Stops on every kind of screen. The server must hold a rated match, so that the lists have something in them. */
export async function tour(page: Page, url: string, visit: Visit): Promise<void> {
  const { press, at } = actionsOn(page, visit);
  const bots = await enterRoom(url, "Fan", { type: "create", bots: [3, 3] });
  await menus(page, url, visit);
  await duel(page, url, visit);
  await at("home", ".live .well");
  await press("Live now");
  await at("spectator", ".match .board");
  await page.goto(`${url}/r/${bots.code}?overlay`);
  await at("overlay", ".match .board");
  bots.close();
}
