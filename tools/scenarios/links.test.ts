import { readFileSync } from "node:fs";
import { openFirstRoute, routeOf } from "@wellduel/client-core";
import { PASSWORD_HEADER } from "@wellduel/protocol";
import { expect, test } from "vitest";
import { World } from "../simulator/world.ts";
import { device } from "./testing/device.ts";

const REPLAY = readFileSync(new URL("../fixtures/format-1/sprint.json.gz", import.meta.url));

test.each([
  ["m/abc", "api/matches/abc/replay"],
  ["leaderboard?by=sprint&page=2", "api/records/sprint"],
  ["p/abc", "api/profiles/abc"],
])("on a private server, %s is asked for again with the password, after a wrong one too", async (route, path) => {
  const answered = [];
  async function request(asked, { headers }) {
    if (headers[PASSWORD_HEADER] !== "sesame")
      return Response.json({ code: "bad_password", message: "" }, { status: 401 });
    answered.push(asked.split("?")[0]);
    return asked.endsWith("replay") ? new Response(REPLAY) : new Promise(() => {});
  }
  const ada = await device(new World(1, { info: { password: "sesame" } }), { request });
  openFirstRoute(ada.app, route);
  for (const typed of ["wrong", "sesame"]) {
    await new Promise(setImmediate);
    await ada.use("password", typed);
  }
  expect([answered[0], routeOf(ada.app), ada.app.navigation.page.failed]).toEqual([path, route, undefined]);
});

async function inviteAt(serverUrl, welcome) {
  const ada = await device(new World(1), { serverUrl });
  await ada.use("create");
  Object.assign(ada.app.client, welcome);
  return JSON.parse(JSON.stringify(ada.screen().invite).replaceAll(ada.app.client.room.code, "CODE"));
}

test.each([
  ["http://localhost:7420/", undefined, "For this machine only."],
  ["http://localhost:7420/", "http://192.168.1.9:7420", "For your network only."],
  ["http://localhost:7420/", "https://duel.example.com", null],
  ["https://duel.example.com/", undefined, null],
])("at %s, told of %s, the invite says: %s", async (serverUrl, lanUrl, limit) => {
  expect(await inviteAt(serverUrl, { lanUrl })).toMatchObject({ limit, sshCommand: null });
});

test.each([
  ["http://192.168.1.9:7420/", { port: 2222 }, "ssh -t -p 2222 192.168.1.9 CODE"],
  ["http://[2001:db8::1]/", { port: 22 }, "ssh -t 2001:db8::1 CODE"],
  ["https://duel.example.com/", { host: "ssh.example.com", port: 22 }, "ssh -t ssh.example.com CODE"],
  ["http://localhost:7420/", { host: "::1", port: 2222 }, "ssh -t -p 2222 ::1 CODE"],
  ["https://duel.example.com/", { host: "127.0.0.1", port: 2222 }, null],
  ["https://duel.example.com/", { host: "a;b", port: 22 }, null],
  ["https://duel.example.com/", { host: "-V", port: 22 }, null],
])("at %s, ssh at %j is offered as %s", async (serverUrl, ssh, command) => {
  expect((await inviteAt(serverUrl, { ssh })).sshCommand).toBe(command);
});

test.each([
  [undefined, "carol"],
  ["Caroline", "Caroline"],
])("with the saved name %s, the name carol on offer gives %s", async (saved, name) => {
  const carol = await device(new World(1), { offeredName: "carol" });
  if (saved) carol.app.settings.update({ name: saved });
  expect(carol.app.account.name).toBe(name);
});
