import { VirtualClock } from "@wellduel/protocol/testing";
import { expect, test } from "vitest";
import { AddressShares } from "./address-shares.ts";
import { TaskQueue } from "./scheduler.ts";

function virtualServer() {
  const clock = new VirtualClock();
  const turns = [];
  const faults = [];
  let cpuMs = 0;
  const shares = new AddressShares({ clock, cpuMs: () => cpuMs, nextTurn: (task) => turns.push(task) });
  const nextTurn = () => {
    for (const task of turns.splice(0)) task();
  };
  function work(ms) {
    cpuMs += ms;
    clock.freeze({ ms });
  }
  return {
    ...{ clock, shares, faults, nextTurn, work },
    connect(address = "a", activity = "menus") {
      const queue = new TaskQueue(shares.join(address).share.scheduler, (error) => faults.push(error));
      const told = new Set();
      return Object.assign(queue, { told, activity: () => activity, onSlowed: (limit) => told.add(limit) });
    },
    /** Keeps a connection busy for ever, with tasks or with drawings. */
    flood(queue, how = "add") {
      const step = () => {
        work(5);
        queue[how](step);
      };
      queue[how](step);
    },
    /** Gives the share of this time that went on work. */
    run(seconds) {
      const [startMs, startCpuMs] = [clock.now(), cpuMs];
      while (clock.now() < startMs + seconds * 1000) turns.length > 0 ? nextTurn() : clock.advance({ ms: 1 });
      return (cpuMs - startCpuMs) / (clock.now() - startMs);
    },
  };
}

test("past its burst, a connection gets 5% of the time, and is told", () => {
  const server = virtualServer();
  const greedy = server.connect();
  server.flood(greedy);
  server.run(2);
  expect(server.run(20)).toBeCloseTo(0.05, 2);
  expect([...greedy.told]).toEqual(["connectionCpu"]);
});

test("a connection that draws too much loses frames, and its keys still run at once", () => {
  const server = virtualServer();
  const player = server.connect("a", "match");
  server.flood(player, "draw");
  server.run(2);
  expect(server.run(20)).toBeCloseTo(0.05, 2);
  server.nextTurn();
  const handled = [];
  player.add(() => handled.push("key"));
  expect(handled).toEqual(["key"]);
});

test("outside matches an address gets half the time, and neither its matches nor another address wait for that", () => {
  const server = virtualServer();
  for (let count = 0; count < 100; count++) server.flood(server.connect());
  server.run(15);
  expect(server.run(10)).toBeCloseTo(0.5, 1);
  server.connect().charge(100);
  server.nextTurn();
  const [handled, inMenu] = [[], server.connect()];
  inMenu.add(() => handled.push("menu"));
  server.connect("a", "match").add(() => handled.push("match"));
  server.connect("b").add(() => handled.push("stranger"));
  expect([handled, [...inMenu.told]]).toEqual([["match", "stranger"], ["addressCpu"]]);
});

test("past their burst, an address's logins get 5% of the time, and its menus do not wait for them", () => {
  const server = virtualServer();
  for (let count = 0; count < 20; count++) server.flood(server.connect("a", "login"));
  server.run(5);
  expect(server.run(20)).toBeCloseTo(0.05, 2);
  server.nextTurn();
  const handled = [];
  server.connect().add(() => handled.push("key"));
  expect(handled).toEqual(["key"]);
});

test("100 logins at once take a turn of the event loop each, with no pause, and a key in a match goes first", () => {
  const server = virtualServer();
  const handled = [];
  for (let count = 0; count < 100; count++)
    server.connect("a", "login").add(() => {
      server.work(10);
      handled.push("login");
    });
  server.connect("a", "match").add(() => handled.push("key"));
  expect(handled).toEqual(["login"]);
  server.nextTurn();
  expect(handled).toEqual(["login", "key", "login"]);
  for (let count = 0; count < 98; count++) server.nextTurn();
  expect([handled.length, server.clock.now()]).toEqual([101, 1000]);
});

test("time in which another process had the core is not charged", () => {
  const server = virtualServer();
  const player = server.connect();
  for (let count = 0; count < 300; count++) {
    player.draw(() => server.clock.freeze({ ms: 15 }));
    server.nextTurn();
  }
  expect([server.clock.now(), player.told.size]).toEqual([4500, 0]);
});

test("a task that throws is reported and the next runs; a closed connection runs nothing", () => {
  const server = virtualServer();
  const [queue, handled] = [server.connect(), []];
  queue.add(() => JSON.parse("{"));
  queue.add(() => server.work(5) ?? handled.push("next"));
  queue.add(() => handled.push("late"));
  queue.close();
  server.run(1);
  expect([server.faults.length, handled]).toEqual([1, ["next"]]);
});

test("an address's budgets outlast its connections, and are forgotten in time", () => {
  const { shares, clock } = virtualServer();
  const first = shares.join("a");
  first.leave();
  const second = shares.join("a");
  second.leave();
  clock.advance({ seconds: 601 });
  expect([second.share === first.share, shares.join("a").share === first.share]).toEqual([true, false]);
});
