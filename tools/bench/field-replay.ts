import {
  hashMatch,
  isHeldKey,
  type Key,
  type Match,
  type Mode,
  Referee,
  type RuleSetName,
  type Rules,
  viewOf,
} from "@wellduel/engine";
import { seededDealer, seededDraw } from "@wellduel/engine/testing";
import { packLog, type ReplayFile, replayFileOf } from "@wellduel/protocol/replay";
import { greedyPlan, tapsOf } from "../simulator/greedy.ts";

/** 2.5 pieces a second. */
const PIECE_FRAMES = 24;

/**
 * Plays a match of programs that tap as people do: each step is a press and a release, at uneven times. It is stopped
 * after so many frames. `onFrame` is called at the end of each.
 */
export function playField(rules: Rules, frames: number, onFrame = (_referee: Referee, _frame: number) => {}): Match {
  const referee = new Referee(rules, seededDealer(rules, 1));
  const draw = seededDraw(1);
  const seats = referee.match.standings.playing.map(({ seat }) => seat);
  const planned = new Map<number, { readonly seat: number; readonly key: Key; readonly down: boolean }[]>();

  function plan(seat: number, frame: number): void {
    const taps: Key[] = [...tapsOf(greedyPlan(rules, viewOf(referee.board(seat)))), "hard"];
    const strokes = taps.flatMap((key) => (isHeldKey(key) ? [true, false] : [true]).map((down) => ({ key, down })));
    // No key is down for long enough to repeat.
    const mostGap = Math.min(4, Math.floor((PIECE_FRAMES - 1) / strokes.length));
    let at = frame;
    for (const stroke of strokes) {
      at += 1 + draw(mostGap);
      planned.set(at, [...(planned.get(at) ?? []), { seat, ...stroke }]);
    }
  }

  for (let frame = 1; frame <= frames && !referee.match.result; frame++) {
    referee.advance(seats, frame);
    referee.retarget(frame);
    for (const { seat, key, down } of planned.get(frame) ?? []) referee.key(seat, key, down);
    planned.delete(frame);
    for (const seat of seats) if ((frame + seat) % PIECE_FRAMES === 0 && !referee.board(seat).end) plan(seat, frame);
    onFrame(referee, frame);
  }
  referee.stop({ winner: null, reason: "time" });
  return referee.match;
}

/** A version 2 file. Seats that share a side are a team. */
export function fileOf(match: Match, name: RuleSetName = "modern", mode: Mode = "marathon"): ReplayFile {
  const { sides, seats } = match.rules;
  const hasTeams = sides.some((side, seat) => side !== null && side !== seat);
  const players = match.standings.playing.map(({ seat }) => ({
    name: `Player ${seat}`,
    seat,
    team: hasTeams ? (sides[seat] ?? undefined) : undefined,
  }));
  const recording = { rules: { name, mode, ...match.rules }, hash: hashMatch(match), log: packLog(match.log, seats) };
  return replayFileOf({ match: "0".repeat(32), endedMs: 0, players, ...recording });
}
