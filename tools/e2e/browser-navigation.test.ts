import { once } from "node:events";
import { get } from "node:http";
import jsQR from "jsqr";
import { expect, test } from "vitest";
import { browserTest, button, createRoom, openPage, STILL, textOf } from "./support/browser.ts";
import { fixtureData, KEPT } from "./support/fixture.ts";
import { inProcessDuel, inProcessServer } from "./support/in-process-server.ts";
import { startServer } from "./support/processes.ts";
import { plainClient, spectator } from "./support/socket.ts";

const MARKUP = `"><img src=x><b>$&{site}`;

browserTest(
  "the first page is at most 100 KB on the wire, hashed and cached for a year, and an idle one asks for no frame",
  async () => {
    const { url } = await inProcessServer();
    const urls = [];
    async function prepare(page) {
      page.on("request", (request) => urls.push(request.url()));
      await page.addInitScript(() => {
        const real = requestAnimationFrame;
        window.frameCount = 0;
        window.requestAnimationFrame = (run) => ++frameCount && real(run);
      });
    }
    const page = await openPage(url, { ...STILL, prepare });
    await page.getByText("No public rooms yet").waitFor();
    let bytes = 0;
    for (const each of urls) {
      const [response] = await once(get(each, { headers: { "accept-encoding": "gzip" } }), "response");
      for await (const chunk of response) bytes += chunk.length;
      expect(response.headers["content-encoding"]).toBe("gzip");
      if (each === `${url}/`) continue;
      expect(each).toMatch(/\/assets\/\w+-\w{8}\.\w+$/);
      expect(response.headers["cache-control"]).toBe("public, max-age=31536000, immutable");
    }
    expect(bytes).toBeGreaterThan(20_000);
    expect(bytes).toBeLessThanOrEqual(100_000);
    await expect
      .poll(() =>
        page.evaluate("new Promise((done) => { const n = frameCount; setTimeout(() => done(frameCount - n), 500) })"),
      )
      .toBe(0);
  },
);

browserTest("Back, Forward, a reload and a deep link work on every screen, and a dead invite can be left", async () => {
  const { url } = await startServer(fixtureData());
  const page = await openPage(url, STILL);
  const isAt = async (path, words) => {
    await expect
      .poll(async () => [page.url().slice(url.length), await textOf(page)])
      .toEqual([expect.stringMatching(`^${path}$`), expect.stringContaining(words)]);
  };
  const trail = [
    ["Leaderboard", "/leaderboard", "Grace"],
    ["Profile", `/p/${KEPT.ada.id}`, "Rated matches"],
    ["Replay", "/m/\\w+", "Previous frame"],
  ];
  for (const [name, ...place] of trail) {
    await button(page, name).click();
    await isAt(...place);
    await page.reload();
    await isAt(...place);
  }
  for (const [, ...place] of [...trail.slice(0, -1).reverse(), ["", "/", "Create a room"]]) {
    await page.goBack();
    await isAt(...place);
  }
  await page.goForward();
  await isAt("/leaderboard", "Grace");
  await page.goBack();
  const { code } = await createRoom(page);
  await button(page, "Options").click();
  await button(page, "Look").click();
  await isAt("/settings/look", "Theme");
  await page.reload();
  await isAt("/settings/look", "Theme");
  await page.goBack();
  await isAt(`/r/${code}`, "Waiting for an opponent");
  await page.goBack();
  await isAt("/", "Create a room");
  await button(page, "Quick match").click();
  await isAt("/quick", "Looking for");
  await page.goBack();
  await isAt("/", "Create a room");
  await page.goto(`${url}/r/NOPE`);
  await isAt("/", "ask for a new invite");
  await page.route("**/api/leaderboard*", (route) => route.abort(), { times: 1 });
  await button(page, "Leaderboard").click();
  await button(page, "Try again").click();
  await isAt("/leaderboard", "Grace");
});

browserTest("Back during a match asks first, and the overlay has boards, no controls and no background", async () => {
  const { page, rival, server } = await inProcessDuel();
  const invite = page.url();
  await page.evaluate((home) => {
    const here = location.href;
    history.replaceState(null, "", home);
    history.pushState(null, "", here);
    history.back();
  }, server.url);
  await button(page, "Keep playing").click();
  expect([page.url(), rival.room.phase]).toEqual([invite, "playing"]);

  const overlay = await openPage(`${invite}?overlay`, { colorScheme: "dark" });
  await expect.poll(() => overlay.locator(".well").count()).toBe(2);
  expect([await overlay.locator("button, input").count(), overlay.url()]).toEqual([0, `${invite}?overlay`]);
  expect(
    (
      await pixelsOf(
        overlay,
        await overlay.screenshot({ omitBackground: true, clip: { x: 0, y: 0, width: 1, height: 1 } }),
      )
    ).data[3],
  ).toBe(0);
});

function pixelsOf(page, png) {
  return page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
      pen.drawImage(image, 0, 0);
      return { width: image.width, data: [...pen.getImageData(0, 0, image.width, image.height).data] };
    },
    [...png],
  );
}

browserTest(
  "an old page reloads once, with a message, for a newer protocol or a script that no longer exists",
  async () => {
    const { url } = await inProcessServer();
    let loads = 0;
    const counting = (page) => page.on("load", () => loads++);
    const page = await openPage(url, { prepare: counting });
    await page.getByText("No public rooms yet").waitFor();
    await page.locator(".notices p").waitFor({ state: "detached" });
    await page.route("**/assets/pages-*", (route) => route.fulfill({ status: 404 }), { times: 1 });
    await button(page, "Options").click();
    await expect.poll(() => textOf(page)).toMatch(/Local echo[\s\S]*The server was updated/);
    expect(loads).toBe(2);

    loads = 0;
    const stuck = await openPage(url, {
      prepare: (each) =>
        counting(each).routeWebSocket(/ws$/, (socket) => {
          const real = socket.connectToServer();
          socket.onMessage((text) => real.send(text.replace('"protocol":1', '"protocol":0')));
        }),
    });
    await expect
      .poll(async () => [loads, await textOf(stuck).catch(() => "")])
      .toEqual([2, expect.stringContaining("Update the older of the two")]);
  },
);

browserTest(
  "markup in a title or a chat line stays text; the host mutes and removes; the QR code is the invite",
  async () => {
    const server = await inProcessServer();
    const page = await openPage(server.url, STILL);
    const { code, invite } = await createRoom(page);
    await page.getByLabel("Room title").fill(MARKUP);
    await page.keyboard.press("Enter");
    const pest = await spectator(server.url, code);
    pest.send({ type: "chat", text: MARKUP });
    await expect
      .poll(async () => [
        await page.locator("h1").innerText(),
        await page.locator(".said").innerText(),
        await page.title(),
      ])
      .toEqual([MARKUP, `Watcher ${MARKUP}`, `${MARKUP} · Wellduel`]);
    expect(await page.locator("img, b").count()).toBe(0);

    await button(page, "Mute: Watcher").click();
    pest.send({ type: "rename", name: "Other" });
    pest.send({ type: "chat", text: "still here" });
    await button(page, "Manage: Other").click();
    await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
    await expect.poll(pest.errors).toEqual(["removed"]);
    expect(await page.locator(".said").innerText()).toBe("No messages yet.");

    await button(page, "QR code").click();
    const { width, data } = await pixelsOf(page, await page.locator(".qr").screenshot());
    expect(jsQR(Uint8ClampedArray.from(data), width, data.length / 4 / width).data).toBe(invite);
  },
);

test("an invite's link preview names a public room as text, and says nothing of a private one", async () => {
  const { url } = await inProcessServer();
  const pageOf = async (settings) => {
    const host = await (await plainClient(url, "<i>Ada")).enter({ type: "create", settings });
    return (await fetch(`${url}/r/${host.room.code.toLowerCase()}`)).text();
  };
  const html = await pageOf({ title: MARKUP });
  expect(html).toContain('property="og:title" content="&quot;&gt;&lt;img src=x&gt;&lt;b&gt;$&amp;{site}"');
  expect(html).toContain('property="og:description" content="&lt;i&gt;Ada invites you to a duel.');
  const image = await fetch(/og:image" content="([^"]+)/.exec(html)[1]);
  expect(image.headers.get("content-type")).toBe("image/png");
  expect(await pageOf({ title: MARKUP, public: false })).toBe(await (await fetch(`${url}/r/NOPE`)).text());
});
