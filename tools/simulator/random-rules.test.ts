import {
  hashMatch,
  INPUTS,
  MATCH_LIMIT_FRAMES,
  MatchTimeline,
  Referee,
  RULE_SET_NAMES,
  viewOf,
} from "@wellduel/engine";
import { seededDealer, seededDraw } from "@wellduel/engine/testing";
import { defaultSettings, rulesOfRoom } from "@wellduel/protocol";
import { packLog, readReplay, replayFileOf, verifyReplay } from "@wellduel/protocol/replay";
import { randomHandling, randomRuleChanges } from "@wellduel/protocol/testing";
import { expect, test } from "vitest";
import { greedyPlan, tapsOf } from "./greedy.ts";

const MATCHES = Number(process.env.RULES_SEEDS ?? 80);

/** Sensible placements, so that rows are sent, with stray presses and releases between them. Then both walk away. */
function playRandomly(seed) {
  const draw = seededDraw(seed);
  const name = RULE_SET_NAMES[draw(RULE_SET_NAMES.length)];
  const seats = [1, 2, 2, 3][draw(4)];
  const rules = rulesOfRoom(name, seats, { ...defaultSettings(name), custom: randomRuleChanges(draw) });
  const referee = new Referee(rules, seededDealer(rules, seed));
  const { match } = referee;
  for (const { seat } of match.boards) referee.setHandling(seat, randomHandling(draw));
  for (let step = 0; step < 30 * seats && !match.result; step++) {
    const board = referee.board(draw(seats));
    const isStray = draw(5) === 0;
    const drop = rules.keys.includes("hard") ? ["hard"] : ["floor", "soft"];
    const keys = isStray ? [INPUTS[draw(INPUTS.length)]] : [...tapsOf(greedyPlan(rules, viewOf(board))), ...drop];
    for (const key of keys) {
      referee.key(board.seat, key, true);
      if (!isStray) referee.key(board.seat, key, false);
    }
    referee.advance([board.seat], board.frame + draw(draw(8) === 0 ? 200 : 8));
    if (draw(3) > 0) referee.releaseAll(board.seat);
  }
  for (const { seat } of match.boards) referee.releaseAll(seat);
  referee.advance([...match.boards.keys()], MATCH_LIMIT_FRAMES + 1);
  return { name, match };
}

test("under random valid rules and handling, every match ends, and its file replays to its hash", async () => {
  let rowsSent = 0;
  for (let seed = 0; seed < MATCHES; seed++) {
    const { name, match } = playRandomly(seed);
    expect(match.result, `seed ${seed}`).not.toBeNull();
    const file = replayFileOf({
      ...{
        match: "0".repeat(32),
        endedMs: 0,
        players: match.boards.map(() => ({ name: "A" })),
        hash: hashMatch(match),
      },
      ...{
        rules: { name, custom: true, mode: "marathon", ...match.rules },
        log: packLog(match.log, match.rules.seats),
      },
    });
    const timeline = new MatchTimeline();
    const read = await readReplay(new TextEncoder().encode(JSON.stringify(file)));
    const replayed = verifyReplay(read, (step) => timeline.record(step));
    const views = match.boards.map(viewOf);
    expect(replayed.boards.map(viewOf), `seed ${seed}`).toEqual(views);
    expect(viewOf(timeline.at(0, MATCH_LIMIT_FRAMES)), `seed ${seed}`).toEqual(views[0]);
    rowsSent += match.sent[0];
  }
  expect(rowsSent).toBeGreaterThan(MATCHES);
});
