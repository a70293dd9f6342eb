import { describe, expect, test } from "vitest";
import { personOf, roomOfDevices, seatNames } from "../testing/test-people.ts";

const lineOf = (client) => (client.all("presence").at(-1).line ?? []).map(({ name }) => name);
const peopleOf = (client) => client.all("people").at(-1);

describe("a seat", () => {
  test.each(["a closed tab", "a restart of the server"])(
    "is taken back by opening the invite, after %s",
    async (cause) => {
      const { ada, join, open, server, pass, restart } = await roomOfDevices();
      const bob = await join("Bob");
      server().begin(ada, bob);
      bob.tap("hard");
      if (cause === "a closed tab") bob.session.end();
      else await restart().then(() => open("Ada").ask({ type: "resume", token: ada.room.token }));
      await pass(15);
      expect((await join("Eve", { name: "Bob" })).errors()).toEqual(["room_full"]);
      const newTab = await join("Bob");
      await pass(7);
      expect([newTab.room.you, newTab.room.phase, newTab.boards[1].pieces > 0]).toEqual([[1], "playing", true]);
      expect((await open("Bob").ask({ type: "resume", token: newTab.room.token })).room.you).toEqual([1]);
    },
  );

  test("is taken back by its profile, for a client that names no device", async () => {
    const { ada, code, server } = await roomOfDevices();
    const bob = await (await server().member("Bob")).ask({ type: "join", code });
    server().begin(ada, bob);
    bob.session.end();
    const again = await server().greeted("", { name: "x", secret: bob.secret }).ask({ type: "join", code });
    expect([again.room.you, again.room.phase]).toEqual([[1], "playing"]);
  });

  test("is not taken from another tab that is open: the two play each other, and a third watches", async () => {
    const { ada, join, server } = await roomOfDevices();
    const second = await join("Ada");
    server().begin(ada, second);
    expect([ada.room.you, second.room.you, second.room.phase]).toEqual([[0], [1], "playing"]);
    expect((await join("Ada")).errors()).toEqual(["room_full"]);
  });
});

describe("a removal", () => {
  test("covers every window of that device, under any name, after a restart too, until the host undoes it", async () => {
    const { ada, watch, open, pass, restart } = await roomOfDevices();
    const windows = [await watch("Cy"), await watch("Cy", { quiet: true })];
    const person = personOf(windows[0]);
    ada.say({ type: "remove", person });
    expect(windows.map((each) => each.errors())).toEqual([["removed"], ["removed"]]);
    expect((await watch("Cy", { name: "Player 1234" })).errors()).toEqual(["removed"]);

    await restart();
    expect((await watch("Cy")).errors()).toEqual(["removed"]);
    const host = await open("Ada").ask({ type: "resume", token: ada.room.token });
    await pass(1);
    expect(peopleOf(host).removed).toEqual([{ person, name: "Cy", guest: true }]);
    host.say({ type: "readmit", person });
    await pass(1);
    expect([(await watch("Cy")).errors(), peopleOf(host).removed]).toEqual([[], undefined]);
  });

  test("spares someone else with the same name", async () => {
    const { ada, join, watch, code } = await roomOfDevices();
    const bob = await join("Bob");
    ada.say({ type: "remove", person: personOf(await watch("Eve", { name: "Bob" })) });
    await bob.ask({ type: "leave" });
    expect([(await bob.ask({ type: "join", code })).errors(), seatNames(ada)]).toEqual([[], ["Ada", "Bob"]]);
  });

  test("covers the profile's other devices", async () => {
    const { ada, join, watch } = await roomOfDevices();
    const bob = await (await join("Bob")).ask({ type: "claim", name: "Bob" });
    ada.say({ type: "remove", seat: 1 });
    expect((await watch("Phone", { secret: bob.all("profile")[0].secret })).errors()).toEqual(["removed"]);
  });

  test("is no way to win by an opponent's second tab, nor for the host to be locked out", async () => {
    const { ada, join, watch, server } = await roomOfDevices();
    server().begin(ada, await join("Bob"));
    for (const tab of [await watch("Bob"), await watch("Ada")])
      ada.say({ type: "remove", id: tab.all("welcome")[0].id });
    expect([ada.errors(), ada.room.phase]).toEqual([["match_on", "no_such_person"], "playing"]);
  });

  test("of a plain guest does not fall on whoever has that connection's id after a restart", async () => {
    const { ada, code, server, restart } = await roomOfDevices();
    const { id } = (await server().spectator(code)).all("welcome")[0];
    ada.say({ type: "remove", id });
    await restart();
    const [, second] = [await server().spectator(code), await server().spectator(code)];
    expect([second.all("welcome")[0].id, second.errors()]).toEqual([id, []]);
  });
});

describe("a place in the seat queue", () => {
  async function queueOfTwo() {
    const room = await roomOfDevices();
    const bob = await room.join("Bob");
    const [cy, di] = [await room.watch("Cy"), await room.watch("Di")];
    for (const each of [cy, di]) each.say({ type: "line", waiting: true });
    return { ...room, bob, cy, di };
  }

  test("outlasts a reload, and is one place for all of a device's tabs", async () => {
    const { ada, cy, watch, pass } = await queueOfTwo();
    cy.session.end();
    await pass(15);
    expect(lineOf(ada)).toEqual(["Di"]);
    await watch("Cy");
    const secondTab = await (await watch("Cy")).ask({ type: "line", waiting: true });
    secondTab.session.end();
    await pass(30);
    expect(lineOf(ada)).toEqual(["Cy", "Di"]);
  });

  test("outlasts a restart of the server, in its order", async () => {
    const { join, watch, pass, restart } = await queueOfTwo();
    await restart();
    const [ada] = [await join("Ada"), await join("Bob"), await watch("Di"), await watch("Cy")];
    await pass(1);
    expect(lineOf(ada)).toEqual(["Cy", "Di"]);
  });

  test.each(["leaves", "is away for 20 s"])("is given up by one who %s", async (how) => {
    const { ada, cy, watch, pass } = await queueOfTwo();
    if (how === "leaves") await cy.ask({ type: "leave" });
    else await Promise.resolve(cy.session.end()).then(() => pass(21));
    await watch("Cy");
    await pass(1);
    expect(lineOf(ada)).toEqual(["Di"]);
  });
});

describe("the list of people", () => {
  test("has the spectators who are here, and in a private room marks a display", async () => {
    const { ada, watch, join, pass } = await roomOfDevices({ settings: { public: false } });
    const [bob, cy] = [await join("Bob"), await watch("Cy"), await watch("Screen", { quiet: true })];
    await pass(1);
    expect(peopleOf(bob).spectators).toMatchObject([{ name: "Cy" }, { name: "Screen", display: true }]);
    await cy.ask({ type: "leave" });
    ada.say({ type: "configure", settings: { public: true } });
    await pass(1);
    expect(peopleOf(bob).spectators).toEqual([]);
  });

  test("of a crowd has those who spoke, so that an early arrival can still be muted or removed", async () => {
    const { ada, watch, pass } = await roomOfDevices();
    const crowd = [];
    for (let number = 0; number < 40; number++) crowd.push(await watch(`Fan ${number}`));
    crowd[0].say({ type: "chat", text: "Boo" });
    await pass(1);
    expect(peopleOf(crowd[5]).spectators.map(({ name }) => name)).toEqual(["Fan 0"]);
    expect([peopleOf(ada).spectators.length, peopleOf(ada).spectators[0].name]).toEqual([31, "Fan 0"]);
  });

  test("is not sent to a client that did not ask for it", async () => {
    const { watch, pass } = await roomOfDevices();
    const plain = await watch("Cy", { features: [] });
    await pass(1);
    expect([plain.all("presence").length, plain.all("people")]).toEqual([1, []]);
  });
});
