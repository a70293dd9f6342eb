import { describe, expect, test } from "vitest";
import { STRATEGIES } from "../board/board.ts";
import { stackOf } from "../board/stack.ts";
import { RULE_SET_NAMES, RULE_SETS, rulesFor } from "../rules/rules.ts";
import { seededDealer, seededDraw } from "../testing/seeded.ts";
import { hashMatch } from "./hash.ts";
import { dealEntry, keyEntry } from "./log.ts";
import { Match } from "./match.ts";
import { Referee } from "./referee.ts";

function refereeOf(sides, options = {}, ruleSet = RULE_SETS.modern) {
  const rules = rulesFor(ruleSet, sides.length, { sides, ...options });
  const referee = new Referee(rules, seededDealer(rules, 1));
  const seats = referee.match.standings.playing.map(({ seat }) => seat);
  let frame = 0;
  function pass(frames) {
    frame += frames;
    referee.advance(seats, frame);
    referee.retarget(frame);
  }
  return {
    referee,
    match: referee.match,
    pass,
    /** As if each board had just cleared that much, on one frame. */
    attack(rowsBySeat) {
      for (const [seat, rows] of Object.entries(rowsBySeat)) referee.board(Number(seat)).outgoing = rows;
      pass(0);
    },
    topOut(...losers) {
      for (const seat of losers) while (!referee.board(seat).end) referee.key(seat, "hard", true);
    },
    waiting: () => referee.match.boards.map(({ incoming }) => incoming.length),
    targets: () => referee.match.boards.map(({ standing }) => standing.target),
  };
}

test("a key's shared log entry names its own seat", () => {
  const entries = [keyEntry(true, 0, 0, "right"), keyEntry(true, 2, 0, "left"), keyEntry(true, 99, 31, "floor")];
  expect(entries.map(String)).toEqual(["press,0,0,right", "press,2,0,left", "press,99,31,floor"]);
});

test("deals share their pieces in the log", () => {
  const pieceOf = (kind, facing) => dealEntry([{ kind, facing }])[1][0];
  expect([pieceOf("T", 0), pieceOf("T", 2), pieceOf("L", 0)].map(String)).toEqual(["T,0", "T,2", "L,0"]);
  expect(pieceOf("T", 2)).toBe(pieceOf("T", 2));
});

describe("targets", () => {
  test("start spread over the rivals, and never are a team-mate or an empty seat", () => {
    expect(refereeOf([0, 1, 2, 3]).targets()).toEqual([1, 2, 3, 0]);
    expect(refereeOf([0, 0, null, 1, 1]).targets()).toEqual([3, 4, null, 0, 1]);
  });

  test("even goes to the rival who has been sent least", () => {
    const { attack, waiting } = refereeOf([0, 1, 2, 3]);
    for (const rows of [4, 1, 2, 1]) attack({ 0: rows });
    expect(waiting()).toEqual([0, 4, 2, 2]);
  });

  test("even does not turn a whole field on the one who has been sent least", () => {
    const { attack, targets } = refereeOf(Array.from({ length: 50 }, (_, seat) => seat));
    for (let seat = 0; seat < 49; seat++) attack({ [seat]: 2 });
    expect(targets().filter((target) => target === 0).length).toBeLessThanOrEqual(3);
  });

  test("attackers answers whoever hit last, and weakest goes for the highest stack with its waiting rows", () => {
    const { referee, attack, pass, targets } = refereeOf([0, 1, 2, 3]);
    referee.aim(0, "attackers");
    referee.aim(1, "weakest");
    referee.aim(2, 0);
    referee.board(3).stack = stackOf(["G.........", "G........."]);
    pass(60);
    expect(targets()[1]).toBe(3);
    attack({ 2: 3 });
    pass(60);
    expect(targets().slice(0, 3)).toEqual([2, 0, 0]);
  });

  test("random reaches every rival", () => {
    const { referee, attack, waiting } = refereeOf([0, 1, 2, 3]);
    referee.aim(0, "random");
    for (let count = 0; count < 30; count++) attack({ 0: 1 });
    expect(waiting().map(Math.sign)).toEqual([0, 1, 1, 1]);
  });

  test("a chosen seat stays the target until it is out, and the strategy then picks again", () => {
    const { referee, attack, topOut, waiting } = refereeOf([0, 0, 1, 2, null]);
    expect([0, 1, 4, 9, 3].map((seat) => referee.aim(0, seat))).toEqual([false, false, false, false, true]);
    for (const rows of [1, 1]) attack({ 0: rows });
    topOut(3);
    attack({ 0: 4 });
    expect([waiting(), referee.aim(0, 3), referee.aim(3, 0)]).toEqual([[0, 0, 4, 2, 0], false, false]);
  });
});

describe("garbage", () => {
  test("cancels between two boards that attack each other on one frame, and not around a ring", () => {
    const [pair, ring] = [refereeOf([0, 1, 2]), refereeOf([0, 1, 2])];
    pair.referee.aim(1, 0);
    for (const { attack } of [pair, ring]) attack({ 0: 4, 1: 1, 2: 2 });
    expect([pair.waiting(), ring.waiting()]).toEqual([
      [2, 3, 0],
      [2, 4, 1],
    ]);
  });

  test("waits 40 rows deep at most, unless only two boards play", () => {
    const [three, two] = [refereeOf([0, 1, 2]), refereeOf([0, 1, null])];
    three.referee.aim(0, 1);
    for (const { attack } of [three, two]) for (const rows of [30, 30]) attack({ 0: rows });
    expect([three.waiting()[1], two.waiting()[1]]).toEqual([40, 60]);
  });

  test("is due 45 frames after the later of the two boards, and never before rows that came earlier", () => {
    const { referee } = refereeOf([0, 1, 2]);
    for (const [seat, frame] of [
      [0, 20],
      [2, 10],
    ]) {
      referee.aim(seat, 1);
      referee.board(seat).outgoing = 1;
      referee.advance([seat], frame);
    }
    expect(referee.board(1).incoming.map(({ dueFrame }) => dueFrame)).toEqual([65, 65]);
  });
});

describe("places", () => {
  test("wait for every board in play to pass that frame, so a laggard's earlier end comes lower", () => {
    const { referee, match, topOut } = refereeOf([0, 1, 2, 3]);
    referee.advance([0, 1, 2], 20);
    topOut(0);
    referee.advance([1, 2], 30);
    expect(match.places).toEqual([null, null, null, null]);
    topOut(3);
    expect([match.places, match.result]).toEqual([[3, null, null, 4], null]);
  });

  test("are shared by boards that go out on one frame, and the last side left wins", () => {
    const { match, pass, topOut, referee } = refereeOf([0, 1, null, 2, 3, 4]);
    topOut(0, 1);
    pass(1);
    referee.forfeit([5], "disconnect");
    pass(1);
    topOut(3);
    pass(1);
    expect([match.places, match.result]).toEqual([[4, 4, null, 2, 1, 3], { winner: 4, reason: "topout" }]);
  });

  test("of a team are those of its last board, and the winner is its lowest seat even if that is out", () => {
    const { match, pass, topOut, referee } = refereeOf([0, 1, 2, 0, 1]);
    for (const seat of [0, 1, 2]) {
      topOut(seat);
      pass(1);
    }
    expect(match.places).toEqual([null, null, 3, null, null]);
    referee.forfeit([4], "forfeit");
    expect([match.places, match.result]).toEqual([[1, 2, 3, 1, 2], { winner: 0, reason: "forfeit" }]);
  });

  test.each([
    [590, 0],
    [610, null],
  ])("a board that ends %i frames after seat 0's garbage rose is knocked out by %s", (frames, by) => {
    const { referee, attack, pass, topOut } = refereeOf([0, 1, 2]);
    attack({ 0: 2 });
    pass(45);
    referee.key(1, "hard", true);
    pass(frames);
    topOut(1);
    pass(1);
    expect([referee.board(1).standing.knockedOutBy, referee.board(0).standing.knockouts]).toEqual([
      by,
      Number(by === 0),
    ]);
  });

  test("of a race go by time and then by lines, and everyone may finish", () => {
    const { referee, match, pass, topOut } = refereeOf([0, 1, 2, 3], { mode: "sprint" });
    function finish(seat) {
      referee.board(seat).lines = 40;
      referee.key(seat, "hard", true);
      pass(1);
    }
    referee.board(3).lines = 12;
    topOut(3, 1);
    pass(1);
    finish(2);
    expect([match.places, match.result, referee.aim(0, "even")]).toEqual([[null, null, 1, null], null, false]);
    finish(0);
    expect([match.places, match.result]).toEqual([[2, 4, 1, 3], { winner: 2, reason: "goal" }]);
  });
});

test("a race that is given up after someone has finished keeps its winner", () => {
  const { referee, match, pass } = refereeOf([0, 1, 2], { mode: "sprint" });
  referee.board(1).lines = 40;
  referee.key(1, "hard", true);
  pass(1);
  referee.stop({ winner: null, reason: "abandoned" });
  expect([match.places, match.result]).toEqual([[2, 1, 2], { winner: 1, reason: "goal" }]);
});

test("a match resumes from its log with its places and targets, and deals the garbage that it would have", () => {
  const { referee, match, pass } = refereeOf([0, 1, 2, 3], {}, withBars(RULE_SETS.modern, "IOTSZJL"));
  referee.aim(0, 2);
  referee.key(2, "hard", true);
  referee.forfeit([3], "forfeit");
  pass(1);
  const resumed = new Referee(match.rules, seededDealer(match.rules, 1), [...match.log]);
  resumed.advance([0, 1, 2, 3], 1);
  for (const each of [referee, resumed]) each.key(0, "hard", true);
  expect([resumed.match.places, resumed.match.log.at(-1)]).toEqual([[null, null, null, 4], match.log.at(-1)]);
  expect(match.log.at(-1).slice(0, 4)).toEqual(["send", 0, 0, 2]);
});

/** Random keys clear no lines with real pieces. With these kinds as wide as the board, they clear and attack often. */
function withBars(ruleSet, kinds = "IOT") {
  const bar = { ...ruleSet.shapes.O, facings: [Array.from({ length: 10 }, (_, x) => [x, 0])] };
  const attack = { ...ruleSet.attack, allClear: null, clears: { ...ruleSet.attack.clears, none: [0, 4, 4, 4, 4] } };
  return {
    ...ruleSet,
    attack,
    shapes: { ...ruleSet.shapes, ...Object.fromEntries([...kinds].map((kind) => [kind, bar])) },
  };
}

/** Boards move at their own pace. Gives the referee, and what was seen on the way. */
function randomMatch(seed, name) {
  const draw = seededDraw(seed);
  const [count, teams] = [3 + draw(seed % 10 === 0 ? 97 : 8), [0, 0, 2, 3][draw(4)]];
  const sides = Array.from({ length: count }, (_, seat) =>
    seat > 1 && draw(6) === 0 ? null : teams ? seat % teams : seat,
  );
  const rules = rulesFor(withBars(RULE_SETS[name]), count, { sides, garbagePercent: sides.map(() => draw(5) * 100) });
  const referee = new Referee(rules, seededDealer(rules, seed));
  const { match } = referee;
  const told = new Map();
  const changedPlaces = [];
  for (let step = 0; !match.result; step++) {
    const { seat, frame } = match.standings.playing[draw(match.standings.playing.length)];
    referee.advance([seat], frame + draw(30));
    const chance = draw(200);
    if (chance === 0) referee.forfeit([seat], "forfeit");
    else if (chance === 1) referee.pause();
    else if (chance < 12) referee.aim(seat, draw(2) ? draw(count) : STRATEGIES[draw(4)]);
    else referee.key(seat, rules.keys[draw(rules.keys.length)], true);
    if (step % 7 === 0) referee.retarget(frame);
    for (const [each, place] of match.places.entries()) {
      if (told.has(each) && told.get(each) !== place) changedPlaces.push(each);
      if (place !== null) told.set(each, place);
    }
  }
  return { referee, match, rules, changedPlaces };
}

describe.each(RULE_SET_NAMES)("seeded %s matches", (name) => {
  const matches = Array.from({ length: 20 }, (_, seed) => randomMatch(seed + 1, name));

  test("replay to the same hash, places and knockouts, and never change a place", () => {
    const outcome = (match) => [hashMatch(match), match.boards.map(({ standing }) => standing)];
    for (const { match, rules, changedPlaces } of matches) {
      expect([outcome(Match.replay(rules, match.log)), changedPlaces]).toEqual([outcome(match), []]);
      expect(match.places.map((place) => place === null)).toEqual(rules.sides.map((side) => side === null));
    }
    expect(matches.some(({ match }) => match.boards.some(({ standing }) => standing.knockouts > 0))).toBe(true);
  });

  test("send no row to a team-mate or to a board that has ended", () => {
    for (const { match, rules } of matches) {
      const replayed = new Match(rules);
      for (const entry of match.log) {
        replayed.apply(entry);
        if (entry[0] !== "send" || entry[5].length === 0) continue;
        expect([rules.sides[entry[1]] === rules.sides[entry[3]], replayed.boards[entry[3]].end]).toEqual([false, null]);
      }
    }
  });

  test("conserve rows: each one sent has cancelled, been cancelled, risen, been dropped, or still waits", () => {
    let droppedInAll = 0;
    for (const { match, rules } of matches) {
      const replayed = new Match(rules);
      const count = { cancelled: 0, risen: 0, dropped: 0 };
      // Rows are counted as they move, by watching each board's own fields.
      for (const board of replayed.boards) {
        let { incoming, outgoing, lastRise } = board;
        Object.defineProperties(board, {
          incoming: {
            get: () => incoming,
            set(rows) {
              // Each row that leaves took one row of attack with it, unless it turns out to rise.
              count.cancelled += 2 * Math.max(0, incoming.length - rows.length);
              count.dropped -= Math.max(0, rows.length - incoming.length);
              incoming = rows;
            },
          },
          lastRise: {
            get: () => lastRise,
            set(rise) {
              [count.risen, count.cancelled, lastRise] = [count.risen + 1, count.cancelled - 2, rise];
            },
          },
          outgoing: {
            get: () => outgoing,
            set(rows) {
              if (rows === 0) count.dropped += outgoing;
              outgoing = rows;
            },
          },
        });
      }
      for (const entry of match.log) replayed.apply(entry);
      const sum = (value) => match.boards.reduce((total, board) => total + value(board), 0);
      const waiting = sum(({ incoming }) => incoming.length);
      expect(count.cancelled + count.risen + waiting + count.dropped).toBe(sum(({ attack }) => attack));
      expect([sum(({ outgoing }) => outgoing), Math.min(0, ...Object.values(count))]).toEqual([0, 0]);
      droppedInAll += count.dropped;
    }
    expect(droppedInAll).toBeGreaterThan(0);
  });
});
