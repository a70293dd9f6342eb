import { parseAddress, routeOf, titleOf } from "@wellduel/client-core";
import { expect, test } from "vitest";
import { plainSetup } from "../../packages/client-core/src/custom-rules/rule-setup.ts";
import { setupUrl } from "../../packages/client-core/src/custom-rules/setup-link.ts";
import { tournamentWorld } from "./testing/tournament.ts";

const ids = (controls) => controls.map(({ id }) => id);
const cardsOf = ({ bracket }) =>
  bracket.sections.flatMap(({ rounds }) =>
    rounds.flatMap(({ name, cards }) => cards.flatMap((card) => (card.isBye ? [] : `${name}: ${card.open.label}`))),
  );

test("three play from one link to the podium, while a stream follows", async () => {
  const { organiser, players, code, address, open, start, begin, lose, until, run } = await tournamentWorld([
    "Ada",
    "Bob",
    "Cy",
  ]);
  const [ada, bob, cy] = players;
  const stream = await open({ address, quiet: true });
  expect(ada.screen()).toMatchObject({ status: "You are in. Waiting for Olga to start.", entry: null });
  ada.app.navigation.openOptions("game");
  bob.app.navigation.openOptions("game");
  await start();
  await until(() => bob.room());
  expect(bob.screen()).toMatchObject({
    kind: "lobby",
    title: "Club night",
    record: "Semi-finals · First to 1",
    invite: null,
    settings: [],
  });
  expect(bob.screen().status).toMatch(/^Press Ready within [23]:\d\d, or you forfeit/);
  expect([bob.calls.length, ada.calls.length, titleOf(bob.app)]).toEqual([
    1,
    0,
    "● Your tournament match is ready · Wellduel",
  ]);
  ada.app.navigation.back();
  expect(ada.screen().status).toBe("Your next opponent: winner of Bob and Cy.");
  expect(cardsOf(ada.screen())).toEqual(["Semi-finals: 1. Bob vs Cy · Called", "Final: 2. Ada vs Winner of 1"]);

  await begin(bob, cy);
  await ada.press("watch");
  expect([ada.screen(), stream.screen()]).toMatchObject([
    { kind: "match", seatQueue: null },
    { kind: "match", round: "Semi-finals" },
  ]);
  expect(routeOf(stream.app)).toBeNull();
  await lose(cy);
  expect(cy.screen().dialog.lines.at(-1)).toBe("You are out, 3rd.");
  expect(ids(cy.screen().dialog.actions)).toEqual(["leave", "details", "replay"]);
  expect([bob.screen().record, bob.notice()]).toEqual(["Final · First to 1", "Bob wins the series"]);
  expect(stream.room().result).toBeDefined();
  await cy.press("leave");
  expect(routeOf(cy.app)).toBe(`t/${code}`);
  await until(() => stream.screen().kind === "tournament");

  await begin(ada, bob);
  await lose(bob);
  expect(ada.screen().dialog.actions[0].label).toBe("See the podium");
  await until(() => ada.screen().kind === "tournament" && stream.screen().kind === "tournament");
  expect(ada.screen().status).toBe("You won the tournament!");
  expect(stream.screen().podium.map(({ names }) => names)).toEqual([["Ada"], ["Bob"], ["Cy"]]);

  await cy.press("pairing-1");
  expect(cy.control("game-0").label).toBe("Game 1: Bob won");
  cy.app.navigation.back();
  await cy.press("standings");
  expect(cy.files).toEqual([`wellduel-${code}-standings.csv`]);
  await cy.press(`entrant-${bob.app.client.profile.id}`, "profile");
  await run();
  expect(cy.screen().overview.tournaments.rows[0].cells.slice(1)).toEqual(["Club night", "3", "2nd"]);

  await organiser.press("pairing-1", "manage", "correct", "score", "confirm");
  expect(organiser.screen().dialog.title).toBe("Undo 1 later pairing?");
  await organiser.press("confirm");
  expect(organiser.screen().acts.rows[0].text).toBe("Corrected pairing 1 to 0–1, which undid 1 later pairing");
  await until(() => cy.screen().kind === "lobby");
});

test("a call reaches a player who has reloaded into another game, and takes none of their keys", async () => {
  const { players, open, start, until } = await tournamentWorld(["Ada", "Bob"]);
  players[0].app.stop();
  const ada = await open({ store: players[0].store });
  expect([ada.screen().tournaments[0].players, ada.screen().rooms]).toEqual(["Club night", []]);
  await ada.press("solo", "main");
  await until(() => ada.room().phase === "playing");
  await start();
  await until(() => ada.calls.length > 0);
  expect(ada.notice()).toMatch(/^Your tournament match is ready. [23]:\d\d left/);
  expect([ada.screen().dialog, ada.app.navigation.takesGameKeys]).toEqual([null, true]);
  ada.app.navigation.back();
  expect(ids(ada.screen().dialog.actions)).toEqual(["stay", "go", "leave"]);
  await ada.press("go");
  expect(ada.screen()).toMatchObject({ title: "Club night", seats: [{ name: "Ada", ready: false }, { name: "Bob" }] });

  ada.app.stop({ wasCutOff: true });
  const reloaded = await open({ store: ada.store, seat: ada.seat, address: { code: ada.room().code, watch: false } });
  await until(() => reloaded.screen().record === "Final · First to 1");
  expect(ids(reloaded.screen().actions)).toEqual(["main", "tournament"]);
});

test("a pairing's pause says how long it may last", async () => {
  const { players, start, begin, until } = await tournamentWorld(["Ada", "Bob"]);
  await start();
  await begin(...players);
  for (const { app } of players) app.commands.run("pause");
  await until(() => players[0].room().paused);
  expect(players[0].screen().dialog.lines).toEqual([
    "A series may be paused for 3 minutes in all. Then the game goes on by itself.",
  ]);
});

test("a taken name is asked for again, and the chat, the form and the seeds work before the start", async () => {
  const { organiser, players, code, open, run } = await tournamentWorld(["Ada"]);
  const [ada] = players;
  const bob = await open();
  await bob.use("code", "ZZZZZZZZ");
  await run();
  expect(bob.screen().dialog.id).toBe("noTournament");
  await bob.press("back");
  await bob.use("code", `http://game.example/t/${code.toLowerCase()}`);
  await bob.use("enter", "ada");
  expect(bob.screen().entry.problem).toMatch(/ada/i);
  await bob.use("enter", "Bob");
  expect(bob.screen().entry).toBeNull();

  await bob.use("say", "hello");
  await run(40);
  expect(ada.screen().chat).toMatchObject({ unread: 1, lines: [{ name: "Bob", text: "hello" }] });
  ada.screen().chat.people[0].actions[0].run();
  expect(ada.screen().chat.lines).toEqual([]);

  await organiser.press(`entrant-${ada.app.client.profile.id}`, "seed", "back");
  await organiser.press("edit", "format", "rated", "customRules", "lockDelay", "back");
  expect(organiser.control("rated").value).toBe("Off");
  await organiser.press("submit");
  expect(organiser.screen().facts.slice(0, 4)).toEqual([
    "Double elimination",
    "2 entrants",
    "First to 1",
    "Modern, custom",
  ]);
  expect(organiser.screen().entrants.rows.map(({ cells }) => cells[1])).toEqual(["Bob", "Ada"]);

  await bob.press("withdraw", "confirm");
  expect(bob.screen().entry.field.value).toBe("Bob");
});

test("a set-up that is loaded for a tournament says when its preview or hold is left out", async () => {
  const { organiser } = await tournamentWorld([]);
  await organiser.press("edit", "customRules", "tab");
  await organiser.use("source", setupUrl("http://game.example/", plainSetup("classic")));
  expect(organiser.notice()).toBe("The set-up is loaded.");
  const setup = { ...plainSetup("modern"), custom: { lockDelay: 20 }, hold: false };
  await organiser.use("source", setupUrl("http://game.example/", setup));
  expect(organiser.notice()).toMatch(/^Loaded without its preview and hold/);
  await organiser.press("back", "submit");
  expect(organiser.screen().facts).toContain("Modern, custom");
});

test("a league calls only those who have its page open, also after a lost connection", async () => {
  const { organiser, players, code, start, until, run } = await tournamentWorld(["Ada", "Bob"], {
    pace: "league",
    format: "roundRobin",
  });
  const [ada, bob] = players;
  await ada.press("back");
  await start();
  await run(60);
  expect([ada.room(), bob.room()]).toEqual([null, null]);
  expect(organiser.screen()).toMatchObject({
    tab: "table",
    table: { note: expect.stringContaining("game difference") },
  });
  bob.app.client.start();
  await ada.use("code", code);
  await until(() => ada.room() && bob.room());
  expect(ada.screen().status).toMatch(/or play another time/);
});

test("byes are looked through, in the winners' bracket and the losers'", async () => {
  const { organiser, start } = await tournamentWorld(["A", "B", "C", "D", "E"], { format: "double" });
  await start();
  expect(cardsOf(organiser.screen())).toEqual([
    "Round 1: 1. D vs E · Called",
    "Round 2: 2. A vs Winner of 1",
    "Round 2: 3. B vs C · Called",
    "Winners' final: 4. Winner of 2 vs Winner of 3",
    "Losers' round 1: 5. Loser of 3 vs Loser of 1",
    "Losers' round 2: 6. Winner of 5 vs Loser of 2",
    "Losers' final: 7. Loser of 4 vs Winner of 6",
    "Grand final: 8. Winner of 4 vs Winner of 7",
    "Deciding final: 9. Loser of 8 vs Winner of 8 · If needed",
  ]);
  const cards = organiser.screen().bracket.sections.flatMap(({ rounds }) => rounds.flatMap((round) => round.cards));
  const lines = cards.flatMap(({ isBye, sides }) => (isBye ? [] : sides.flatMap(({ from }) => from ?? [])));
  expect(lines.map((id) => cards.find((card) => card.id === id).number)).toEqual([1, 2, 3, 5, 6, 8]);
});

test("a tournament's link is read as people paste it", () => {
  expect(parseAddress("https://example.org/games/t/abcd2345?overlay")).toMatchObject({
    serverUrl: "https://example.org/games/",
    tournament: "ABCD2345",
    code: null,
  });
  expect(parseAddress("example.org/tournaments/new").page).toBe("tournaments/new");
});
