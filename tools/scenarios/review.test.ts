import { readFileSync } from "node:fs";
import { routeOf } from "@wellduel/client-core";
import { inProcessAnalyst } from "@wellduel/client-core/analysis";
import { positionOf } from "@wellduel/engine/match";
import { expect, test, vi } from "vitest";
import { positionFromFumen } from "../../packages/client-core/src/practice/fumen.ts";
import { World } from "../simulator/world.ts";
import { device } from "./testing/device.ts";
import { worldWithApi } from "./testing/stored-world.ts";
import { ENTER, terminalIn } from "./testing/terminal.ts";

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}.json.gz`, import.meta.url));

/** An analyst whose reviews the test answers. */
function scriptedAnalyst() {
  const asked = [];
  const review = (_, seat, tell, fail) => {
    const request = { seat, tell, fail, isCancelled: false };
    asked.push(request);
    return () => Object.assign(request, { isCancelled: true });
  };
  return { asked, review };
}

async function openReplay(app, bytes) {
  await Promise.all([app.replays.openFile(async () => bytes), app.replayTools.load(), app.practice.load()]);
  return app.replays.playback;
}

async function leavePractice(player) {
  await player.press("Escape");
  if (player.app.client.room) await player.use("leave");
}

/** Both drop every piece where it appears. */
async function playedDuel(options, create = {}) {
  const stored = await worldWithApi();
  const [ada, bob] = [await stored.open({ name: "Ada", ...options }), await stored.open({ name: "Bob" })];
  await stored.world.seat(bob.app.client, ada.app.client, create);
  for (const player of [ada, bob]) await player.use("main");
  await stored.world.until(() => ada.app.client.room.phase === "playing");
  while (!ada.app.client.room.result) await ada.press("Space");
  await stored.run(60);
  await Promise.all([ada.app.replayTools.load(), ada.app.practice.load()]);
  return { ...stored, ada, bob };
}

async function until(run, condition) {
  await vi.waitFor(async () => expect(await run(10).then(condition)).toBeTruthy(), { interval: 1, timeout: 20_000 });
}

test("a result's Review judges one's own board, and a retry leaves it and comes back to the same finding", async () => {
  const analyst = { review: vi.fn() };
  const { ada, world, run } = await playedDuel({ analyst });
  analyst.review.mockImplementation(inProcessAnalyst(world.clock).review);
  const { match } = ada.app.client.room.result;
  expect(ada.screen().dialog.actions[0].label).toBe("Rematch");
  await ada.use("review");
  await until(run, () => ada.screen().review?.findings.length > 1);
  // Two findings are enough, and the rest would take seconds.
  ada.control("toggleReview")?.run();
  expect(ada.screen().review.title).toBe("Review · Ada");
  expect(ada.screen().review.comparison.heading).toMatch(/^Mistake 1,/);
  await ada.press("KeyN");
  const { comparison, findings } = ada.screen().review;
  expect([comparison.diagrams[0].title, findings[1].isChosen]).toEqual(["Your move", true]);
  expect(ada.screen().timeline.frame).toBe(findings[1].frame);
  const address = routeOf(ada.app);
  expect(address).toBe(`m/${match}/review?board=2&piece=${/piece (\d+)/.exec(comparison.heading)[1]}`);

  await ada.press("KeyT");
  expect(ada.screen().dialog.lines).toContain("You will leave the room that you are in.");
  await ada.use("start");
  await until(run, () => ada.app.client.room?.phase === "playing");
  expect(ada.screen().panels[0].picture).toEqual(comparison.picture);
  await leavePractice(ada);
  expect([ada.screen().review.comparison, routeOf(ada.app)]).toEqual([comparison, address]);
  expect(analyst.review).toHaveBeenCalledOnce();
});

test("between the games of a rated series there is no Review, and a replay cannot be played on from", async () => {
  const { ada, run } = await playedDuel({ analyst: scriptedAnalyst() }, { settings: { firstTo: 2, rated: true } });
  const { code, series } = ada.app.client.room;
  expect([series !== undefined, ada.control("review")]).toEqual([true, undefined]);
  await openReplay(ada.app, fixture("format-1/modern"));
  await ada.press("KeyT");
  ada.control("start").run();
  await run(1);
  expect([ada.notice(), ada.app.client.room.code]).toEqual([expect.stringMatching(/Finish your series/), code]);
});

test("a review shows its progress, stops, fails, starts again, and is cancelled by leaving", async () => {
  const analyst = scriptedAnalyst();
  const player = await device(new World(1), { name: "Zoe", analyst });
  await openReplay(player.app, fixture("format-1/modern"));
  const progress = { done: 0.42, isFinished: false, placements: 90, judged: 90, mistakes: 0, findings: [] };
  const status = () => player.screen().review.status;
  await player.press("KeyR");
  analyst.asked[0].tell(progress);
  expect(status()).toBe("Reviewing… 42%");
  await player.use("toggleReview");
  expect(status()).toBe("Stopped at 42%.");
  await player.use("toggleReview");
  analyst.asked[1].fail("busy");
  expect(status()).toMatch(/server is busy/);
  await player.press("KeyR");
  analyst.asked[2].tell({ ...progress, done: 1, isFinished: true });
  expect(status()).toBe("Nothing to mark: no clear mistake in 90 placements.");
  await player.press("KeyW", "Escape");
  expect([player.screen().kind, player.screen().review]).toEqual(["replay", undefined]);
  // Seat 1 lost this match.
  expect(analyst.asked.map(({ seat, isCancelled }) => [seat, isCancelled])).toEqual([
    [1, true],
    [1, false],
    [1, false],
    [0, true],
  ]);
});

test.each(["format-1/modern", "format-1/retro", "replay-2/custom", "replay-2/teams", "replay-3/dig"])(
  "a board taken over from the %s replay is the replay's at that frame",
  async (name) => {
    const world = new World(1);
    const player = await device(world);
    const playback = await openReplay(player.app, fixture(name));
    const moments = Array.from({ length: playback.resultFrames / 7 }, (_, step) => {
      playback.seek(7 * step);
      return playback.boards.flatMap(({ seat, incoming, end }) => (end ? [] : { frame: 7 * step, seat, incoming }));
    }).flat();
    const threatened = moments.filter(({ incoming }) => incoming.length > 0).slice(0, 1);
    for (const { frame, seat } of [...[0, 1].map(() => moments[world.draw(moments.length)]), ...threatened]) {
      playback.seek(frame);
      const { level, frame: _, ...expected } = positionOf(playback.boardOf(seat));
      player.app.keyboard.press("KeyT");
      player
        .control("board")
        ?.options()
        [playback.players.findIndex((each, index) => (each.seat ?? index) === seat)].choose();
      player.control("start")?.run();
      const live = () => world.game.directory.get(player.app.client.room?.code ?? "")?.view.match;
      await world.until(live);
      const [board] = live().hosted.match.boards;
      expect([board.frame, positionOf(board)]).toMatchObject([0, { ...expected, level }]);
      const { shapes, lockDelay, garbage, preview } = playback.match.rules;
      expect(board.rules).toMatchObject({ shapes, lockDelay, preview, garbage: { rises: garbage.rises } });
      await world.run(10);
      await leavePractice(player);
      expect([player.app.replays.playback === playback, playback.frame]).toEqual([true, frame]);
      await world.run(120);
    }
  },
);

test("a terminal without colour shows a finding at 80 by 24, and copies its position", async () => {
  const world = new World(1);
  const terminal = await terminalIn(world, { depth: 1, analyst: inProcessAnalyst(world.clock) });
  await openReplay(terminal.client.app, fixture("format-1/retro"));
  await terminal.type("r");
  await vi.waitFor(async () => expect(await terminal.type("").then(terminal.text)).toMatch(/Cost: about/), {
    interval: 1,
    timeout: 20_000,
  });
  await terminal.type("r");
  const text = await terminal.text();
  expect(text).toMatch(/Played.*Better/);
  expect(text.split("\n")[22]).toMatch(/^\[[=\d]*1[-\d]*\]$/);
  expect(text.split("\n")[23]).toContain("T Retry this move");
  await terminal.type(`f${ENTER}`);
  const [, encoded] = /52;c;([\w+/=]*)/.exec(terminal.writes.join(""));
  expect(await terminal.text()).toContain(atob(encoded).slice(0, 80));
  const { rows, hold } = terminal.client.app.replays.playback.boards[0];
  expect(positionFromFumen(atob(encoded)).position).toMatchObject({ rows, hold });
});
