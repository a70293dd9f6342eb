import { seededDraw } from "@wellduel/engine/testing";
import { LIMITS } from "@wellduel/protocol";
import { expect, test } from "vitest";
import { field } from "../testing/test-field.ts";
import { FREE_LAG_FRAMES } from "./lag-credit.ts";

/** The free lag, the credit, and the one frame in 15 that comes back while it is being spent. */
const MOST_DELAY_FRAMES = FREE_LAG_FRAMES + Math.ceil((LIMITS.lagCreditFrames * 15) / 14) + 1;

test("however a laggard stamps, it delays no place and no result by more than its credit", async () => {
  const longest = [];
  for (let seed = 1; seed <= 8; seed++) {
    const draw = seededDraw(seed);
    const { players, host, server, begin, board } = await field(3 + draw(6));
    const [laggard] = players.splice(1 + draw(players.length - 1), 1);
    laggard.say({ type: "controls", echo: true });
    await begin([...players, laggard]);
    const { clock, game } = server();
    const { hosted } = game.directory.get(host.room.code).view.match;
    // Its board stands still, or runs at a fraction of the clock's speed, and it may start over with a new epoch.
    const [percent, renewsEvery, lagsFrom] = [draw(2) * draw(100), 200 + draw(2000), draw(100)];
    const dropsFrom = players.map(() => draw(400));
    const delays = new Map();
    let stamped = 0;
    while (!hosted.match.result) {
      clock.advance({ frames: 1 });
      stamped = hosted.frame < lagsFrom ? hosted.frame : stamped + percent / 100;
      laggard.say({ type: "beat", epoch: laggard.epoch, frame: Math.floor(stamped) });
      if (hosted.frame % renewsEvery === 0) laggard.say({ type: "controls", echo: true });
      for (const [index, player] of players.entries()) {
        const [seat] = player.room.you;
        const { end } = board(seat);
        if (!end && hosted.frame > dropsFrom[index]) player.tap("hard");
        if (end && !delays.has(seat) && host.boards[seat].place) delays.set(seat, hosted.frame - end.frame);
      }
    }
    expect([delays.size, hosted.match.result.winner], `seed ${seed}`).toEqual([players.length, laggard.room.you[0]]);
    longest.push(Math.max(...delays.values()));
  }
  expect(Math.max(...longest)).toBeLessThanOrEqual(MOST_DELAY_FRAMES);
  expect(Math.max(...longest)).toBeGreaterThan(LIMITS.lagCreditFrames);
});
