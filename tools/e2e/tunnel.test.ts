import { expect } from "vitest";
import { CHROMIUM_NAMES } from "../common/chromium.ts";
import { freePort } from "../common/services.ts";
import { createRoom, LAN_NAME, openPage, STILL, textOf } from "./support/browser.ts";
import { get } from "./support/fixture.ts";
import { inProcessServer } from "./support/in-process-server.ts";
import { startServer } from "./support/processes.ts";
import { needing } from "./support/programs.ts";
import { startNginx } from "./support/reverse-proxies.ts";
import { plainClient } from "./support/socket.ts";
import { sshOptions } from "./support/ssh.ts";
import { openPty, openTerminal } from "./support/terminal.ts";
import { openTunnel } from "./support/tunnel.ts";

const adminToken = "a-token-for-this-test";
const FORGED = { "x-forwarded-for": "192.0.2.1" };
const programs = needing("OpenSSH, nginx or Chromium", ["sshd"], ["ssh"], ["nginx"], CHROMIUM_NAMES);

const portOf = (url) => Number(new URL(url).port);
const site = (port, target, ...headers) => `server { listen 127.0.0.1:${port}; location / {
  proxy_pass http://127.0.0.1:${target}; proxy_http_version 1.1;
  ${headers.map((header) => `proxy_set_header ${header};`).join(" ")} } }`;
const UPGRADES = ["Upgrade $http_upgrade", "Connection upgrade"];

async function addressesAt(url) {
  const { players } = await get(url, "admin/players", { headers: { authorization: `Bearer ${adminToken}` } });
  return players.map(({ address }) => address);
}

async function welcomeAt(url, options) {
  const client = await (await plainClient(url, "Visitor", options)).enter({ type: "create" });
  return client.messages[0];
}

programs.test(
  "through ssh -R, a visitor is given no LAN address and cannot forge their own, and another site is still refused",
  async () => {
    const { url } = await inProcessServer({ host: undefined, adminToken });
    const port = await freePort();
    await openTunnel([port, portOf(url)]);
    const far = `http://127.0.0.1:${port}`;
    const asBrowser = { origin: `http://${LAN_NAME}:${port}`, headers: { host: `${LAN_NAME}:${port}` } };
    for (const options of [{}, asBrowser, { headers: FORGED }])
      expect(await welcomeAt(far, options)).not.toHaveProperty("lanUrl");
    expect(await addressesAt(url)).toEqual(["127.0.0.1", "127.0.0.1", "127.0.0.1"]);
    await expect(plainClient(far, "Other", { ...asBrowser, origin: "http://other.example" })).rejects.toThrow("403");
  },
);

programs.test("with a proxy at the tunnel's far end, each visitor has their own address and its limit", async () => {
  const limits = { connectionsPerAddress: 1 };
  const { url } = await inProcessServer({ trustedProxies: ["127.0.0.1"], limits, adminToken });
  const [tunnelPort, port] = [await freePort(), await freePort()];
  await openTunnel([tunnelPort, portOf(url)]);
  const forwarding = ["Host $http_host", "X-Forwarded-For $proxy_add_x_forwarded_for"];
  await startNginx(port, site(port, tunnelPort, ...UPGRADES, ...forwarding));
  const far = `http://127.0.0.1:${port}`;
  for (const localAddress of ["127.0.0.8", "127.0.0.9"]) await welcomeAt(far, { localAddress, origin: far });
  const again = await plainClient(far, "Again", { localAddress: "127.0.0.9", headers: FORGED });
  await expect.poll(again.errors).toEqual(["too_many_from_address"]);
  expect(await addressesAt(url)).toEqual(["127.0.0.8", "127.0.0.9"]);
});

programs.test("the host's lobby gives the tunnel's link and ssh command, and both lead into the room", async () => {
  const [port, sshPort, ownSshPort] = [await freePort(), await freePort(), await freePort()];
  const far = `http://127.0.0.1:${port}`;
  const flags = ["--ssh-port", String(ownSshPort), "--public-url", far, "--public-ssh", `127.0.0.1:${sshPort}`];
  const server = await startServer(flags);
  await openTunnel([port, server.port], [sshPort, ownSshPort]);
  const page = await openPage(server.url, STILL);
  const { invite, code } = await createRoom(page);
  const command = await page.locator(".invite-notes code").innerText();
  expect([invite, command]).toEqual([`${far}/r/${code}`, `ssh -t -p ${sshPort} 127.0.0.1 ${code}`]);

  const friend = openPty("ssh", [...sshOptions(sshPort), "-l", "carol", ...command.split(" ").slice(1)]);
  await friend.shows(new RegExp(`${invite} +For this machine only[^]*carol[^]*${command}`));
  await openTerminal([`${far}/leaderboard`, code, "--name", "Dan"]).shows(new RegExp(`Room ${code}[^]*carol`));
});

programs.test(
  "behind a proxy that drops the port of Host, or drops upgrades, the page and the log say so",
  async () => {
    const logged = [];
    const { url } = await inProcessServer({ log: (line) => logged.push(line) });
    const [noPort, noUpgrade] = [await freePort(), await freePort()];
    const sites = [
      site(noPort, portOf(url), ...UPGRADES, "Host $host"),
      site(noUpgrade, portOf(url), "Host $http_host"),
    ];
    await startNginx(noPort, sites.join(" "));
    const pages = await Promise.all([noPort, noUpgrade].map((port) => openPage(`http://127.0.0.1:${port}/r/K7QX2`)));
    await expect.poll(() => textOf(pages[0])).toContain(`start it with --public-url http://127.0.0.1:${noPort}`);
    await expect.poll(() => textOf(pages[1])).toContain("A proxy may not be passing upgrades");
    expect(logged.toSorted()).toEqual([
      expect.stringContaining("Have the proxy pass Upgrade"),
      expect.stringMatching(`"http://127.0.0.1:${noPort}", since its Host header is "127.0.0.1".*--public-url`),
    ]);
  },
);
