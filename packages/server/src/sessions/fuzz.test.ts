import { KEYS } from "@wellduel/engine";
import { seededDraw } from "@wellduel/engine/testing";
import { CLIENT_MESSAGES, decodeClientMessage, packKeys } from "@wellduel/protocol";
import { expect, test } from "vitest";
import { testDisk } from "../testing/test-disk.ts";
import { settle, testServer } from "../testing/test-server.ts";

const ODD_VALUES = [
  null,
  true,
  -1,
  0,
  1,
  2,
  0.5,
  1e308,
  2 ** 53 - 1,
  "",
  "left",
  "__proto__",
  "\ud800",
  [],
  [[]],
  {},
  "x".repeat(5000),
];

/** What real clients send, by type, for a client as it now stands. */
function examples(client, draw, code) {
  const epoch = client.epoch ?? 0;
  const frame = (client.all("state").at(-1)?.frame ?? 0) + draw(30);
  const stroke = () => ({ key: draw(4) ? KEYS[draw(KEYS.length)] : "hard", down: draw(3) > 0, seat: draw(4) ? 0 : 1 });
  const place = () => ({ seq: ++client.seq, frame, piece: client.boards[0]?.pieces ?? 0 });
  const yesOrNo = draw(2) === 0;
  const tournament = client.all("tournament").at(-1) ?? { code, entrants: [] };
  const entrant = tournament.entrants[0]?.id ?? "x";
  const actions = [
    { kind: "configure", settings: { format: "roundRobin", pace: "league" } },
    { kind: "addBot", level: 1 },
    { kind: "remove", entrant },
    { kind: "award", pairing: 0, entrant },
    { kind: "correct", pairing: 0, wins: [1, 0], confirmed: yesOrNo },
  ];
  const practice = { gravity: yesOrNo, garbagePerMinute: 240, trainer: draw(2) === 0 };
  const position = {
    ...{
      rows: ["GGGG.GGGGG", "GGGGGGGGGG"],
      queue: "TSI",
      facings: "013",
      hold: "O",
      pose: { facing: 1, x: 3, y: draw(25) },
    },
    ...{ incoming: ["G.GGGGGGGG"], dueIn: [draw(60)], combo: 2, chain: 1, level: 30, frame: 20_000 },
  };
  const practiceActions = [
    ...[{ kind: "undo" }, { kind: "redo" }, { kind: "garbage", rows: 20 }],
    ...[
      { kind: "position", position },
      { kind: "options", ...practice, level: 1 + draw(20) },
    ],
  ];
  return {
    hello: [
      { protocol: 1, name: "Fuzz", echo: true, compact: true, secret: "x", password: "x", device: "x".repeat(16) },
    ],
    rename: [{ name: "Other", seat: 1 }, { name: `Fuzz ${draw(9)}` }],
    claim: [{ name: `Fuzz ${draw(9)}`, secrets: ["x"] }],
    link: [{ code: "CFHKL-MQRWX" }],
    queue: [{ queued: yesOrNo }],
    list: [{}],
    create: [
      { rules: "classic", seats: 2, partner: "Twin", settings: { garbagePercent: [0, 400] }, ready: yesOrNo },
      { seats: 1, settings: { level: 20, mode: "sprint", title: "Fuzz" }, ready: true },
      { bots: yesOrNo ? [1] : [1, 5] },
      { seats: 4, settings: { teams: 2 }, ready: true },
      { seats: 1, settings: { mode: "dig", goal: 18 }, ready: true },
      { seats: 1, rules: yesOrNo ? "classic" : "league", settings: { practice }, position, ready: true },
    ],
    join: [{ code: client.room?.code }],
    watch: [{ code }],
    resume: [{ token: client.room?.token }],
    leave: [{}, { code }],
    configure: [{ rules: "retro", settings: { firstTo: 1 } }, { seats: 2 + draw(3) }, { settings: { rated: yesOrNo } }],
    addBot: [{ level: 2, seat: 1 }, { level: 1 }],
    removeBot: [{ seat: draw(2) }],
    chat: [{ text: "Good game" }],
    remove: [{ seat: draw(2) }, { id: String(draw(9)) }],
    start: [{}],
    team: [{ team: draw(3) }, { team: draw(3), seat: draw(3) }],
    shuffle: [{}],
    target: [{ seat: draw(4) }, { strategy: "weakest" }],
    follow: [{ seats: [draw(3), draw(3)] }],
    readmit: [{ person: `connection.${draw(9)}` }],
    move: [
      { to: "audience", seat: draw(2) },
      { to: "seat", person: `connection.${draw(9)}` },
    ],
    host: [{ seat: draw(2) }, { id: String(draw(9)) }],
    line: [{ waiting: yesOrNo }],
    ready: [{}, { ready: yesOrNo }, { rated: yesOrNo }],
    pause: [{ paused: yesOrNo }],
    restart: [{}],
    practice: practiceActions.map((action) => ({ action })),
    input: [stroke(), { ...stroke(), stamp: { epoch, ...place() } }],
    keys: [{ epoch, frame, inputs: Array.from({ length: draw(5) }, () => ({ ...stroke(), ...place() })) }],
    beat: [{ epoch, frame }],
    controls: [{ echo: draw(4) > 0, handling: { das: 1, arr: 0, soft: 0 } }],
    sync: [{}],
    createTournament: [{ title: "Fuzz", format: "double", firstTo: 1 }],
    enterTournament: [{ code: tournament.code }],
    leaveTournament: [{ code: tournament.code }],
    watchTournament: [{ code: tournament.code, watching: yesOrNo }],
    startTournament: [{ code: tournament.code }],
    manageTournament: actions.map((action) => ({ code: tournament.code, action })),
    tournamentChat: [{ code: tournament.code, text: "Good luck" }],
  };
}

/** Mostly play, or no match would last long enough to be fuzzed. */
const TYPES = [
  ...Object.keys(CLIENT_MESSAGES),
  ...Array(30).fill(["input", "keys", "keys"]).flat(),
  "ready",
  "ready",
  "practice",
  "practice",
];

function mutated(value, draw) {
  if (typeof value !== "object" || value === null || draw(8) === 0) return ODD_VALUES[draw(ODD_VALUES.length)];
  const field = Object.keys(value)[draw(Object.keys(value).length)];
  return Object.assign(structuredClone(value), { [field]: draw(4) ? mutated(value[field], draw) : undefined });
}

function fuzzText(client, draw, code) {
  const type = TYPES[draw(TYPES.length)];
  const choices = examples(client, draw, code)[type];
  const message = { type, ...choices[draw(choices.length)] };
  const text = type === "keys" && draw(3) ? packKeys(message) : JSON.stringify(message);
  const at = draw(text.length);
  return [
    () => Buffer.from(Array.from({ length: draw(60) }, () => draw(256))).toString(),
    () => text.slice(0, at),
    () => text.slice(0, at) + String.fromCharCode(draw(128)).repeat(draw(2) ? 1 : draw(200)) + text.slice(at + 1),
    () => JSON.stringify(mutated(message, draw)),
    ...Array(4).fill(() => text),
  ][draw(8)]();
}

test("the fuzzer has a valid example of every type of message", () => {
  const client = { seq: 0, boards: [], all: () => [], room: { code: "A", token: "A.b" } };
  const all = Object.entries(examples(client, seededDraw(1), "A"));
  const types = all.flatMap(([type, each]) =>
    each.map((fields) => decodeClientMessage(JSON.stringify({ type, ...fields })).type),
  );
  expect(new Set(types)).toEqual(new Set(Object.keys(CLIENT_MESSAGES)));
});

test.each([1, 2, 3])(
  "random bytes and near-valid messages crash nothing and leave the match beside them alone (seed %i)",
  async (seed) => {
    async function run(fuzzerCount) {
      const bots = { nameOf: () => "Bot", start: () => () => {} };
      const { match, greeted, clock, game } = testServer({ storage: (await testDisk()).direct, bots });
      const { ada, bob, code } = await match();
      const draw = seededDraw(seed);
      const fuzzers = Array.from({ length: fuzzerCount }, () =>
        Object.assign(greeted("Fuzz", { echo: true, features: ["manySeats", "people", "tournaments", "practice"] }), {
          seq: 0,
        }),
      );
      // By chance alone, few would get into a game.
      const practice = { gravity: true, garbagePerMinute: 60, trainer: false };
      for (const [index, fuzzer] of fuzzers.slice(0, 4).entries())
        await fuzzer.ask({ type: "create", seats: 1, settings: index % 2 ? { practice } : {}, ready: true });
      let compactLocks = 0;
      for (let step = 0; step < 600; step++) {
        for (const fuzzer of fuzzers) {
          const text = fuzzText(fuzzer, draw, code);
          const pieces = () => game.directory.get(fuzzer.room?.code)?.view.match?.hosted.match.boards[0].pieces ?? 0;
          const before = pieces();
          fuzzer.session.receive(text);
          if (text.startsWith("!") && pieces() > before) compactLocks++;
        }
        if (step % 50 === 0) ada.tap(step % 100 ? "wallLeft hard" : "wallRight hard");
        await settle();
        clock.advance({ frames: 12 });
      }
      await settle();
      const seen = [ada, bob].map(({ texts }) => texts.filter((text) => !/"type":"(presence|ping|chat)"/.test(text)));
      return { seen, fuzzers, compactLocks };
    }
    const [quiet, noisy] = [await run(0), await run(6)];
    const withoutIds = (texts) => texts.flat().map((text) => text.replace(/"match":"\w+"|"epoch":\d+/, ""));
    expect(withoutIds(noisy.seen)).toEqual(withoutIds(quiet.seen));
    const answers = noisy.fuzzers.flatMap(({ messages }) => messages);
    expect(answers.some(({ phase, token }) => phase === "playing" && token)).toBe(true);
    expect(noisy.compactLocks).toBeGreaterThan(0);
    expect(new Set(answers.map(({ code }) => code))).not.toContain("internal");
  },
);
