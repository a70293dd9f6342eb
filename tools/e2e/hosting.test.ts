import { readFileSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { CHROMIUM_NAMES } from "../common/chromium.ts";
import { freePort } from "../common/services.ts";
import { button, createRoom, openPage, STILL, textOf } from "./support/browser.ts";
import { get } from "./support/fixture.ts";
import { finished, freshUser, oneLine, SERVE, startServer, wellduel } from "./support/processes.ts";
import { needing } from "./support/programs.ts";
import { selfSigned, shippedFile, startNginx } from "./support/reverse-proxies.ts";
import { plainClient } from "./support/socket.ts";
import { newSshKey, openSsh } from "./support/ssh.ts";
import { openTerminal } from "./support/terminal.ts";

const TOKEN = "a-token-for-this-test";
const nginx = needing("nginx, OpenSSL or Chromium", ["nginx"], ["openssl"], CHROMIUM_NAMES);

test("a setting comes from a flag before a variable, a wrong one is named in the error, and a secret is never printed", async () => {
  const serve = (variables, ...flags) => finished(wellduel(["serve", ...flags], { env: freshUser(variables) }));
  const failures = await Promise.all([
    serve({ WELLDUEL_MAX_BOTS: "lots", WELLDUEL_ADMIN_TOKEN: "hunter2" }, "--trust-proxy", "true"),
    serve({}, "--redis", "redis://127.0.0.1:1"),
    serve({}, "--tls-cert", "/dev/null", "--tls-key", "/dev/null/none"),
  ]);
  const lineForEach = [
    "--trust-proxy .*10.0.0.0/8",
    "WELLDUEL_ADMIN_TOKEN is wrong. It must be 16",
    'WELLDUEL_MAX_BOTS is "lots". It must be a whole number from 0 to 200',
  ].join(".*\n");
  expect(failures).toEqual([lineForEach, "needs --database", "must be a PEM"].map(oneLine));

  const env = freshUser({
    WELLDUEL_PORT: "none",
    WELLDUEL_MAX_ROOMS: " 1\r",
    WELLDUEL_PASSWORD: "",
    WELLDUEL_NAEM: "x",
    WELLDUEL_ADMIN_TOKEN: TOKEN,
  });
  const server = await startServer([], { env });
  await (await plainClient(server.url)).enter({ type: "create" });
  const second = await plainClient(server.url, "Second\u0007");
  second.send({ type: "create" });
  await expect.poll(second.errors).toEqual(["too_many_rooms"]);
  const admin = (token, ...words) =>
    finished(
      wellduel(["admin", "--port", String(server.port), ...words], {
        env: freshUser({ WELLDUEL_HOST: "127.0.0.1", WELLDUEL_ADMIN_TOKEN: token }),
      }),
    );
  expect((await admin(TOKEN, "announce", "my token is", TOKEN)).stdout).toContain("told: 2");
  expect(await admin(`${TOKEN}x`, "rooms")).toEqual(oneLine("not this server's admin token"));
  await expect
    .poll(() =>
      server.stderr
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line).msg),
    )
    .toEqual([
      expect.stringContaining("Serving"),
      expect.stringContaining("WELLDUEL_NAEM is not a setting"),
      'Admin: announce "my token is [hidden]"',
    ]);

  const metrics = await (await fetch(`${server.url}/metrics`)).text();
  for (const line of [
    "connections 2",
    "rooms 1",
    "matches 0",
    'refusals_total{cause="too_many_rooms"} 1',
    "forced_advances_total 0",
    "journal_lag_seconds ",
    "event_loop_delay_seconds ",
  ])
    expect(metrics).toContain(`\nwellduel_${line}`);
  expect(metrics).toMatch(/bytes_total{direction="out"} [1-9]/);
  expect(await (await fetch(`${server.url}/readyz`)).json()).toEqual({ status: "ready" });
});

needing("OpenSSH or Chromium", ["ssh"], CHROMIUM_NAMES).test(
  "on a TTY the log is text; admin is off without a token; a password covers the socket, the API, the preview and ssh, and each client asks for it",
  async () => {
    const password = "offen sésame";
    const flags = ["--password", password, "--name", "<b>Den", "--welcome", "Be kind", "--ssh-port", "0"];
    const log = openTerminal([...SERVE, ...flags], { cols: 120 });
    await log.shows(/\[\d\d:\d\d:\d\d\] INFO: Serving at/);
    await log.shows("Ctrl-C stops");
    const server = { url: /http:\S+/.exec(log.text())[0], sshPort: Number(/ssh -p (\d+)/.exec(log.text())[1]) };
    const headers = { "wellduel-password": encodeURIComponent(password) };
    expect(await get(server.url, "admin/rooms", { headers: { ...headers, authorization: "Bearer " } })).toMatchObject({
      status: 404,
      code: "admin_off",
    });

    const page = await openPage(server.url, { ...STILL, saved: { name: "Ada" } });
    for (const [typed, words] of [
      ["wrong", "not its password"],
      [password, "<b>Den · Be kind"],
    ]) {
      await page.getByLabel("Password").fill(typed);
      await page.keyboard.press("Enter");
      await expect.poll(() => textOf(page)).toContain(words);
    }
    await page.goto(`${server.url}/leaderboard`);
    await button(page, "Back").click();
    const { invite, code } = await createRoom(page);
    expect(await get(server.url, "rooms")).toMatchObject({ status: 401, code: "bad_password" });
    expect((await get(server.url, "rooms", { headers })).rooms).toHaveLength(1);
    expect(await (await fetch(invite)).text()).not.toContain("Ada");
    expect(await finished(wellduel(["bot", invite]))).toEqual(oneLine("WELLDUEL_PASSWORD"));

    for (const terminal of [openTerminal(["play", invite]), openSsh(server.sshPort, [code], { key: newSshKey() })]) {
      await terminal.shows(/assword/);
      terminal.type("wrong\r");
      await terminal.shows(/is not its|password:[\s\S]*password:/);
      terminal.type(`${password}\r`);
      await terminal.shows(`Room ${code}`);
      expect(terminal.output).not.toContain("sésame");
    }
  },
);

needing("OpenSSL", ["openssl"]).test(
  "it speaks TLS by itself, takes a new certificate on SIGHUP, and ignores an untrusted forwarding header",
  async () => {
    const [first, second] = [selfSigned(), selfSigned()];
    const server = await startServer(["--tls-cert", first.cert, "--tls-key", first.key, "--max-per-address", "1"]);
    const options = (address) => ({ ca: readFileSync(first.cert), headers: { "x-forwarded-for": address } });
    await (await plainClient(server.url, "Ada", options("192.0.2.1"))).enter({ type: "create" });
    const terminal = openTerminal(["play", server.url], { cols: 200 });
    await terminal.shows(/certificate of 127.0.0.1:\d+ is not trusted/);
    for (const part of ["cert", "key"]) writeFileSync(first[part], readFileSync(second[part]));
    server.child.kill("SIGHUP");
    await expect.poll(() => server.stderr).toContain("Read the certificate again");
    await expect
      .poll((await plainClient(server.url, "Bob", options("192.0.2.2"))).errors)
      .toEqual(["too_many_from_address"]);
  },
);

nginx.test(
  "under a sub-path of the nginx example, with TLS, the page, the socket and invites work, and a quiet room stays open",
  async () => {
    const [port, { cert, key }] = [await freePort(), selfSigned()];
    const site = `https://127.0.0.1:${port}/duel`;
    const server = await startServer([
      "--public-url",
      `${site}/`,
      "--trust-proxy",
      "127.0.0.1",
      "--admin-token",
      TOKEN,
    ]);
    // Its timeout is cut to a fifth, which the server must outlast just the same.
    const example = shippedFile("nginx.conf", [
      ["127.0.0.1:7420", `127.0.0.1:${server.port}`],
      ["listen 443", `listen 127.0.0.1:${port}`],
      [/\S+fullchain.pem/g, cert],
      [/\S+privkey.pem/g, key],
      ["timeout 30s", "timeout 6s"],
    ]);
    await startNginx(port, example);

    let sockets = 0;
    const page = await openPage(site, {
      ...STILL,
      ignoreHTTPSErrors: true,
      saved: { name: "Ada" },
      prepare: (each) => each.on("websocket", () => sockets++),
    });
    const { invite, code } = await createRoom(page);
    expect(invite).toBe(`${site}/r/${code}`);
    const terminal = openTerminal(["play", invite], { env: freshUser({ NODE_EXTRA_CA_CERTS: cert }) });
    await terminal.shows(invite);
    await plainClient(site, "Far", {
      ca: readFileSync(cert),
      localAddress: "127.0.0.9",
      headers: { "x-forwarded-for": "192.0.2.1" },
    });
    await sleep(8000);
    expect(sockets).toBe(1);
    const { players } = await get(server.url, "admin/players", { headers: { authorization: `Bearer ${TOKEN}` } });
    expect(players.map(({ address }) => address)).toEqual(["127.0.0.1", "127.0.0.1", "127.0.0.9"]);
    await page.reload();
    await expect.poll(() => textOf(page)).toMatch(/Ada[\s\S]*you/);
    expect(await page.locator("[property='og:image']").getAttribute("content")).toMatch(`${site}/assets/preview-`);
    expect((await page.request.get(`${site}/metrics`)).status()).toBe(404);
  },
);
