import { setImmediate as settled } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { english } from "@wellduel/client-core";
import { VirtualClock } from "@wellduel/protocol/testing";
import { expect, test } from "vitest";
import { AddressShares } from "./address-shares.ts";
import { ApiRequests } from "./api-requests.ts";
import { SSH_LIMITS } from "./limits.ts";
import { TaskQueue } from "./scheduler.ts";

const GET = { method: "GET", headers: {} };

/** A match's id here is the unpacked size of its replay. */
function address(open = { address: 0, server: 0 }) {
  const clock = new VirtualClock();
  const { share } = new AddressShares({ clock, cpuMs: () => 0, nextTurn() {} }).join("a");
  const fetched = [];
  async function request(path) {
    fetched.push(path);
    return new Response(gzipSync(Buffer.alloc(Number(path.split("/")[2] ?? 0))));
  }
  function connect() {
    let outcome;
    const replays = { match: null, close: () => Object.assign(replays, { match: null }) };
    const app = () => ({ replays, notices: { show: (notice) => (outcome = notice(english)) } });
    const tasks = new TaskQueue(share.scheduler, expect.unreachable);
    const api = new ApiRequests({ request, serverUrl: "http://host/", share, tasks, app, openReplayBytes: () => open });
    async function watch(bytes) {
      outcome = undefined;
      replays.match = String(bytes);
      api.request(`api/matches/${bytes}/replay`, GET).then(() => (outcome = "opened"));
      while (!outcome) await settled();
      return outcome;
    }
    return { api, replays, watch };
  }
  return { clock, fetched, connect };
}

test("a profile's export, which has nowhere to go, is never made; deleting the profile is asked for", async () => {
  const { fetched, connect } = address();
  await connect().api.request("api/me", GET);
  expect(fetched).toEqual([]);
  await connect().api.request("api/me", { ...GET, method: "DELETE" });
  expect(fetched).toEqual(["api/me"]);
});

test("the longest replay opens and counts while it is open; a longer one is offered as a link", async () => {
  const { api, replays, watch } = address().connect();
  expect([await watch(131_072), api.openReplayBytes]).toEqual(["opened", 131_072]);
  expect(await watch(131_073)).toMatch(/128 KiB.*http:\/\/host\/m\/131073$/);
  expect([replays.match, api.openReplayBytes]).toEqual([null, 0]);
});

test("after a very long replay, a connection fetches no other until it has paid for it", async () => {
  const { clock, fetched, connect } = address();
  const { watch } = connect();
  await watch(700_000);
  expect([await watch(10), fetched.length]).toEqual([expect.stringContaining("Too many replays were opened"), 1]);
  clock.advance({ seconds: 60 });
  expect(await watch(10)).toBe("opened");
});

test("a class of 100 opens its replays at once, but new connections do not renew an address's budget", async () => {
  const { connect } = address();
  const outcomes = await Promise.all(Array.from({ length: 100 }, () => connect().watch(20_000)));
  expect(new Set(outcomes)).toEqual(new Set(["opened"]));
  await connect().watch(3_000_000);
  expect(await connect().watch(10)).toContain("Too many replays were opened");
});

test("of 100 very long replays that an address asks for at once, only those that it can pay for are fetched", async () => {
  const { fetched, connect } = address();
  await Promise.all(Array.from({ length: 100 }, () => connect().watch(2_500_000)));
  expect(fetched).toHaveLength(2);
});

test("of replays that are asked for in a rush, only the last is fetched", async () => {
  const { fetched, connect } = address();
  const { api, watch } = connect();
  for (let count = 0; count < 50; count++) api.request(`api/matches/${count}/replay`, GET);
  expect([await watch(99), fetched]).toEqual(["opened", ["api/matches/99/replay"]]);
});

test.each(["address", "server"])("a replay is refused while the %s holds its most", async (whose) => {
  const open = { address: 0, server: 0, [whose]: SSH_LIMITS.openReplayBytes[whose] - 10 };
  const { watch } = address(open).connect();
  expect([await watch(10), await watch(11)]).toEqual(["opened", expect.stringContaining("are open")]);
});
