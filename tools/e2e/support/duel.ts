import { button, createRoom, openPage } from "./browser.ts";
import { plainClient } from "./socket.ts";

/** A page in seat 0 against a plain client, which also shows what the server decided. */
export async function pageAgainstPlain(pageUrl, serverUrl = pageUrl, rivalName = "Rival") {
  const page = await openPage(pageUrl);
  const { code } = await createRoom(page);
  const rival = await (await plainClient(serverUrl, rivalName)).enter({ type: "join", code });
  rival.send({ type: "ready" });
  await button(page, "Ready").click();
  await rival.reaches("playing");
  await page.locator(".banner.count").first().waitFor({ state: "detached" });
  return { page, rival };
}
