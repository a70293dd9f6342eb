import { expect, test } from "vitest";
import { GROUPS, SERIES } from "./plan.ts";
import { summarize } from "./rows.ts";

const delayOf = (p99) => ({ all: { count: 100, median: 10, p99 } });

function figuresOf(server) {
  const cost = server.startsWith("wellduel") ? 4 : 10;
  return {
    ...{ cpuMsASecond: cost, residentKb: cost, bytesASecond: cost, coreShare: 0.4, voidReason: null },
    ...{ receivedASecond: 10, sentASecond: 10, p99Ms: 5, opponent: delayOf(30), spectator: delayOf(30) },
  };
}

const exactly = (held) => ({ held, isExact: true });
const atLeast = (held) => ({ held, isExact: false });

/** Results that meet every target, but for a change to one server's runs in one series. A list changes each run in turn. */
function summaryOf({ series = "", server = "", change = {}, capacity = {}, groups = GROUPS }) {
  const runs = Object.entries(SERIES).flatMap(([name, each]) =>
    each.servers.flatMap((one) =>
      Array.from({ length: each.runs }, (_, run) => {
        const changed = name === series && one === server && (Array.isArray(change) ? change[run] : change);
        return { series: each, server: one, figures: { ...figuresOf(one), ...changed } };
      }),
    ),
  );
  return summarize({ runs, capacity: { wellduel: exactly(400), release: exactly(400), ...capacity } }, groups);
}

const ours = (change, series = "matches") => ({ series, server: "wellduel-slowest", change });
const peer = (server, change) => ({ series: "matches", server, change });
const delay = (series, change) => ({ series, server: "wellduel", change });

test.each([
  ["every target is met", {}, /aim met/],
  ["one run is far off, but not the median", ours([{ cpuMsASecond: 50 }]), /4 \(4–50\)/],
  ["only the relay is cheaper", peer("relay", { cpuMsASecond: 1 }), /4\.00×.*reported/],
  ["the peer handles fewer messages", peer("colyseus-terms", { receivedASecond: 5 }), /terms.*aim met/],
  ["a crowd waits longer than one spectator may", delay("crowdedDuel", { spectator: delayOf(120) }), /120 .* met/],
  ["we hold at least as many matches", { capacity: { wellduel: atLeast(600) } }, /at least 600.*aim met/],
  ["the miss is in a group that was not run", { ...ours({ cpuMsASecond: 9 }), groups: ["delay"] }, /aim met/],
])("the check passes if %s", (_, setup, shown) => {
  expect(summaryOf(setup)).toEqual({ holds: true, table: expect.stringMatching(shown) });
});

test.each([
  ["the opponent waits too long", delay("duel", { opponent: delayOf(51) }), /opponent.*MISSED/],
  ["a spectator waits too long", delay("duel", { spectator: delayOf(51) }), /spectator.*MISSED/],
  ["a crowd waits too long", delay("crowdedDuel", { spectator: delayOf(121) }), /1,000.*MISSED/],
  ["no spectator was timed", delay("duel", { spectator: {} }), /spectator.*void/],
  ["CPU is over 0.7 of Colyseus by its docs", peer("colyseus-docs", { cpuMsASecond: 5.6 }), /CPU.*docs.*MISSED/],
  ["CPU is over 0.8 of Colyseus on our terms", peer("colyseus-terms", { cpuMsASecond: 4.9 }), /CPU.*terms.*MISSED/],
  ["memory is over 0.9 of it", ours({ residentKb: 9.1 }), /KB.*terms.*MISSED/],
  ["bytes are over their target", ours({ bytesASecond: 15.1 }), /Bytes.*MISSED/],
  ["a spectator costs too much", ours({ cpuMsASecond: 6.1 }, "spectators"), /spectator-second.*MISSED/],
  ["a run is void", ours([{ voidReason: "it stalled" }]), /CPU.*void/],
  ["a server was saturated", peer("colyseus-docs", [{ coreShare: 0.71 }]), /docs.*void/],
  ["the peer sent more than we did", peer("colyseus-terms", { receivedASecond: 11.1 }), /terms.*void/],
  ["the peer received more than we did", peer("colyseus-terms", { sentASecond: 11.1 }), /terms.*void/],
  ["we hold fewer matches", { capacity: { wellduel: exactly(350) } }, /held.*MISSED/],
  ["the release may hold more", { capacity: { release: atLeast(300) } }, /held.*void/],
  ["the release could not be built", { capacity: { release: atLeast(0) } }, /held.*none.*void/],
])("the check fails if %s", (_, setup, shown) => {
  expect(summaryOf(setup)).toEqual({ holds: false, table: expect.stringMatching(shown) });
});
