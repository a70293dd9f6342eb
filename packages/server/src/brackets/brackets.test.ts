import { seededDraw } from "@wellduel/engine/testing";
import { standingsOf } from "@wellduel/protocol";
import { changeBetween, withChange } from "@wellduel/protocol/tournament";
import { BracketsManager } from "brackets-manager";
import { InMemoryDatabase } from "brackets-memory-db";
import { describe, expect, test } from "vitest";
import { applyEvent, MOST_ACTS, newTournament } from "./changes.ts";
import { duePairings } from "./schedule.ts";
import { tournamentState } from "./state.ts";
import { viewOf } from "./view.ts";

const everyone = () => true;

/** Entrants are named by letters, or by their number, and seeded in that order. */
async function opened(entrants, settings = {}) {
  const names = typeof entrants === "string" ? [...entrants] : Array.from({ length: entrants }, (_, n) => String(n));
  const first = { title: "Club night", firstTo: 1, seeding: "hand", ...settings };
  const it = {
    state: newTournament("CODE", { id: "organiser", name: "Olga" }, first, 0),
    async apply(event) {
      const [before, text] = [it.state, JSON.stringify(it.state)];
      it.state = await applyEvent(before, event, 0).finally(() => expect(JSON.stringify(before)).toBe(text));
      return it.state !== before;
    },
    manage: (action) => it.apply({ kind: "manage", by: "organiser", action, newId: `bot${it.state.acts.length}` }),
    start: (ratings = {}, lot = "") => it.apply({ kind: "start", by: "organiser", ratings, lot }),
    view: () => viewOf(it.state, everyone, 0),
    namesIn: (index) => it.state.pairings[index].players.map((player) => it.state.entrants[player]?.name),
    due: (isHere = everyone) => duePairings(it.state, isHere).map((index) => it.namesIn(index).join("")),
    find: (a, b) =>
      it.state.pairings.findIndex(({ outcome }, n) => !outcome && [a, b].every((x) => it.namesIn(n).includes(x))),
    report: (pairing, report) => it.apply({ pairing, attempt: it.state.pairings[pairing].attempt, ...report }),
    game: (pairing, winner, rest) =>
      it.report(pairing, { kind: "game", winner, isForfeit: false, isLast: false, ...rest }),
    async call(a, b) {
      const pairing = it.find(a, b);
      await it.report(pairing, { kind: "roomOpened", room: "ROOM" });
      return pairing;
    },
    /** "AB" is A's win over B, and "AB1" one in which B first takes a game. */
    async play(results) {
      for (const [winner, loser, taken = 0] of results.split(" ")) {
        const pairing = await it.call(winner, loser);
        const seat = it.namesIn(pairing).indexOf(winner);
        for (let game = 0; game < taken; game++) await it.game(pairing, 1 - seat);
        for (let game = 0; game < it.state.pairings[pairing].firstTo; game++) await it.game(pairing, seat);
      }
    },
    places: () =>
      standingsOf(it.view())
        .map(({ name, place }) => place + name)
        .join(" "),
  };
  for (const name of names) await it.apply({ kind: "enter", entrant: { id: name, name } });
  return it;
}

async function started(entrants, settings) {
  const it = await opened(entrants, settings);
  await it.start();
  return it;
}

const refused = (promise, code, detail = {}) => expect(promise).rejects.toMatchObject({ code, detail });

describe("formats", () => {
  test("byes fall to the best seeds, and those out in one round share a place", async () => {
    const it = await started("ABCDEF");
    expect(it.due()).toEqual(["DE", "CF"]);
    await it.play("DE FC");
    expect(it.places()).toBe("5C 5E");
    await it.play("AD FB FA");
    expect(it.places()).toBe("1F 2A 3B 3D 5C 5E");
    expect(it.state.phase).toBe("over");
    expect(tournamentState.parse(JSON.parse(JSON.stringify(it.state)))).toEqual(it.state);
  });

  test("the match for third has the usual length, and the stream shows the final", async () => {
    const it = await started("ABCDE", { thirdPlace: true, finalFirstTo: 3 });
    await it.play("DE AD BC");
    for (const [a, b] of ["CD", "AB"]) await it.report(await it.call(a, b), { kind: "seriesStarted" });
    const [final, third] = [it.find("A", "B"), it.find("C", "D")];
    expect([final, third].map((index) => it.state.pairings[index].firstTo)).toEqual([3, 1]);
    expect(it.view().featured).toBe(final);
    await it.manage({ kind: "feature", pairing: third });
    expect(it.view().featured).toBe(third);
    await it.play("DC");
    expect(it.view().featured).toBe(final);
    await it.play("BA");
    expect(it.places()).toBe("1B 2A 3D 4C 5E");
  });

  test.each([
    ["AB", "AB BA AB", "1A 2B"],
    ["ABC", "BC AB CB AC", "1A 2C 3B"],
    ["ABCD", "AD BC AB CD CB CA CA", "1C 2A 3B 4D"],
  ])("in double elimination of %s, %s gives %s", async (entrants, results, places) => {
    const it = await started(entrants, { format: "double" });
    await it.play(results);
    expect([it.state.phase, it.places()]).toEqual(["over", places]);
  });

  test.each([4, 8, 16, 32])("%i in double elimination meet whom the library would have them meet", async (size) => {
    const it = await started(size, { format: "double" });
    const manager = new BracketsManager(new InMemoryDatabase());
    const seeding = it.state.entrants.map(({ name }) => name);
    const settings = { grandFinal: "simple" };
    await manager.create.stage({ tournamentId: 0, name: "x", type: "double_elimination", seeding, settings });
    const draw = seededDraw(size);
    for (let id = 0; id < it.state.pairings.length - 1; id++) {
      const { opponent1, opponent2 } = await manager.storage.select("match", id);
      expect(it.state.pairings[id].players).toEqual([opponent1.id, opponent2.id]);
      const seat = draw(2);
      await manager.update.match({ id, [`opponent${seat + 1}`]: { result: "win" } });
      await it.manage({ kind: "award", pairing: id, entrant: it.namesIn(id)[seat] });
    }
  });

  test.each([2, 3, 5, 32])("in a round robin of %i, each meets each once", async (size) => {
    const { state } = await started(size, { format: "roundRobin" });
    const pairs = state.pairings.map(({ players }) => String(players.toSorted()));
    expect([pairs.length, new Set(pairs).size]).toEqual(Array(2).fill((size * (size - 1)) / 2));
  });

  test.each([
    ["the pairing between two who are level", "BA1 AC AD CB BD1 DC", "1B 2A 3D 4C"],
    ["then game difference", "AB BC1 CA1 AD BD CD", "1A 2C 3B 4D"],
    ["or else is shared", "AB BC CA AD BD CD", "1A 1B 1C 4D"],
  ])("a tie in a round robin goes by %s", async (_, results, places) => {
    const it = await started("ABCD", { format: "roundRobin", firstTo: 2 });
    await it.play(results);
    expect(it.places()).toBe(places);
  });

  test("seeding is by rating, with the unrated last; or by a lot that ignores it", async () => {
    const order = async (seeding, lot) => {
      const it = await opened("ABCDEFGH", { seeding });
      await it.start({ C: 1400, F: 1700 }, lot);
      return it.state.entrants.map(({ name }) => name).join("");
    };
    expect(await order("rating", "x")).toMatch(/^FC/);
    expect(await order("lot", "x")).not.toBe(await order("lot", "y"));
  });
});

describe("rooms", () => {
  test("a drawn or abandoned game is played again from the score so far, and a report that comes late is ignored", async () => {
    const it = await started("AB", { firstTo: 2 });
    await it.game(await it.call("A", "B"), 1);
    await it.game(0, null, { isLast: true });
    expect([it.due(), it.state.pairings[0].wins]).toEqual([["AB"], [0, 1]]);
    await it.call("A", "B");
    expect(await it.game(0, 1, { attempt: 0 })).toBe(false);
    await it.game(0, 0, { isForfeit: true });
    expect(it.view().pairings[0]).toMatchObject({ winner: 0, reason: "forfeit" });
  });

  test("nobody gets two rooms, and a pairing gets one", async () => {
    const it = await started("ABC", { format: "roundRobin" });
    const pairing = await it.call("A", "B");
    expect(it.due()).toEqual([]);
    for (const index of [pairing, it.find("A", "C")])
      expect(await it.report(index, { kind: "roomOpened", room: "OTHER" })).toBe(false);
  });

  test.each([
    [{}, [0], { winner: 1, reason: "absent" }],
    [{}, [0, 1], { winner: 0, reason: "absent" }],
    [{ format: "roundRobin" }, [0, 1], { winner: null, reason: "absent" }],
    [{ pace: "league" }, [0], null],
  ])("with %j, the absence of seats %j gives %j", async (settings, seats, outcome) => {
    const it = await started("AB", settings);
    await it.report(await it.call("A", "B"), { kind: "absent", seats });
    expect(it.state.pairings[0]).toMatchObject({ outcome, room: null });
  });

  test("a league's pairing is due only while both are there", async () => {
    const it = await started("ABCD", { pace: "league" });
    expect(it.due((id) => id !== "D")).toEqual(["BC"]);
  });
});

describe("the organiser", () => {
  test("is refused what cannot be done, as is everyone else", async () => {
    const it = await opened("A");
    expect(await it.apply({ kind: "enter", entrant: { id: "A", name: "A" } })).toBe(false);
    await refused(it.start(), "too_few_entrants");
    await refused(it.apply({ kind: "start", by: "A" }), "not_organiser");
    await refused(it.manage({ kind: "configure", settings: { title: " " } }), "bad_field");
    await refused(
      it.manage({ kind: "configure", settings: { rated: true, custom: { messiness: 7 } } }),
      "rated_settings",
    );
    await it.manage({ kind: "remove", entrant: "A" });
    await refused(it.apply({ kind: "enter", entrant: { id: "A", name: "A" } }), "kept_out");
    const large = await opened(33);
    await refused(large.manage({ kind: "configure", settings: { format: "roundRobin" } }), "tournament_full", {
      max: 32,
    });
    await large.start();
    await refused(large.apply({ kind: "enter", entrant: { id: "Z", name: "Z" } }), "tournament_phase");
    await refused(large.manage({ kind: "award", pairing: 0, entrant: "0" }), "bad_pairing");
  });

  test("is told first that a correction undoes later pairings, even of a finished tournament", async () => {
    const it = await started("ABCD", { thirdPlace: true, firstTo: 2 });
    await it.play("AD BC AB CD");
    await it.manage({ kind: "correct", pairing: 0, wins: [2, 1] });
    expect(it.state.phase).toBe("over");
    const correction = { kind: "correct", pairing: 0, wins: [1, 2] };
    await refused(it.manage(correction), "would_undo", { max: 2 });
    await it.manage({ ...correction, confirmed: true });
    expect([it.state.phase, it.due(), it.places()]).toEqual(["running", ["DB", "AC"], ""]);
    expect(it.state.acts.at(-1)).toMatchObject({ ...correction, undone: 2 });
  });

  test("can have a first final played again, after which a second may be needed", async () => {
    const it = await started("AB", { format: "double" });
    await it.play("AB AB");
    await it.manage({ kind: "replay", pairing: 1 });
    expect(it.places()).toBe("");
    await it.play("BA");
    expect([it.due(), it.places()]).toEqual([["AB"], ""]);
  });

  test("pauses all but the series that are on", async () => {
    const it = await started("ABCD");
    await it.report(await it.call("A", "D"), { kind: "seriesStarted" });
    await it.call("B", "C");
    await it.manage({ kind: "pause", paused: true });
    expect([it.view().pairings.map(({ status }) => status), it.due()]).toEqual([["playing", "waiting", "waiting"], []]);
    await it.manage({ kind: "pause", paused: false });
    expect(it.due()).toEqual(["BC"]);
  });

  test("can make only as many changes as can be listed, and then still cancel", async () => {
    const it = await started("AB");
    it.state.acts = Array(MOST_ACTS).fill(it.state.acts[0]);
    await refused(it.manage({ kind: "pause", paused: true }), "too_many_acts");
    await it.manage({ kind: "cancel" });
    expect(it.view()).toMatchObject({ phase: "over", cancelled: true });
  });
});

test("a deleted profile is withdrawn from both brackets, and named nowhere", async () => {
  const it = await started("ABЖD", { format: "double" });
  await it.manage({ kind: "award", pairing: 1, entrant: "Ж" });
  await it.apply({ kind: "profileDeleted", id: "Ж", newId: "other" });
  expect(JSON.stringify(it.state)).not.toContain("Ж");
  await it.play("AD BD AB");
  expect(it.places()).toBe("1A 2B 3— 4D");
});

test("a change holds only the items that differ, and gives the view back", async () => {
  const it = await started(16);
  const before = it.view();
  await it.manage({ kind: "award", pairing: 0, entrant: "0" });
  const change = changeBetween(before, it.view());
  expect([change.entrants.items.length, change.pairings.items.length]).toEqual([2, 2]);
  expect(withChange(before, change)).toEqual(it.view());
  expect(withChange(it.view(), changeBetween(it.view(), before))).toEqual(before);
});
