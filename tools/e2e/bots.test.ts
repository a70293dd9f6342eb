import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { browserTest, button, openPage, STILL, textOf, wellOf } from "./support/browser.ts";
import { inProcessServer } from "./support/in-process-server.ts";
import { finished, ROOT, scratchFolder, startServer, wellduel } from "./support/processes.ts";
import { plainClient } from "./support/socket.ts";
import { KEYS, openTerminal, WELLS } from "./support/terminal.ts";

const fakeBot = (...args) => [
  "--tbp",
  [process.execPath, join(ROOT, "tools/e2e/support/fake-tbp-bot.mjs"), ...args].map((each) => `"${each}"`).join(" "),
];

/** The server in this process is cheaper to start, but stores nothing, so it tells no guest from a profile. */
async function inviteBot(flags, create = {}, start = inProcessServer) {
  const { url, endCountdown } = await start();
  const host = await (await plainClient(url)).enter({ type: "create", ready: true, ...create });
  // At once, since a bot that fails may have left before a poll sees the countdown.
  host.socket.on("message", () => endCountdown?.(host.room.code));
  return { url, host, bot: wellduel(["bot", `${url}/r/${host.room.code}`, ...flags]) };
}

browserTest("in the browser, a bot is one click away", async () => {
  const page = await openPage((await startServer()).url, STILL);
  await button(page, "Play a bot").click();
  await expect.poll(() => textOf(page)).toContain("[BOT] Level 2");
  await expect.poll(async () => (await wellOf(page, 1)).at(-1)).toContain("#");
});

test("in the terminal, a bot is one key away, even offline", async () => {
  const terminal = openTerminal([]);
  await terminal.shows("Play a bot");
  terminal.type(KEYS.enter);
  await terminal.shows("[BOT] Level 2");
  await expect.poll(() => terminal.well(WELLS.rival).at(-1)).toContain("#");
});

test("wellduel bot joins an invite ready, plays, and leaves when its opponent does", async () => {
  const { host, bot } = await inviteBot(["--level", "5"], { rules: "classic" }, startServer);
  await expect.poll(() => host.boards[1]?.lines).toBeGreaterThan(0);
  expect(host.room.seats[1]).toMatchObject({ name: "Level 5", bot: true });
  host.send({ type: "leave" });
  expect(await finished(bot)).toEqual({
    code: 0,
    stderr: "",
    stdout: expect.stringMatching(/^Seated .*\n\[BOT\] Level 5 wins\. Plain \(guest\) left the match\.\n$/),
  });
});

test("a wrong room or level gives a one-line error", async () => {
  const { url } = await inProcessServer();
  expect(await finished(wellduel(["bot", `${url}/r/NOPE`]))).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^No room "NOPE".*\n$/),
  });
  expect(await finished(wellduel(["bot", url, "--level", "6"]))).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^.*from 1 to 5\.\n$/),
  });
});

test("a TBP bot's unreachable suggestions are skipped, its board matches the server's, and it is told of the bag and the end", async () => {
  const log = join(scratchFolder(), "log");
  const { host, bot } = await inviteBot(fakeBot("well", log));
  await expect.poll(() => host.boards[1]?.pieces).toBeGreaterThanOrEqual(7);
  expect(host.room.seats[1]).toMatchObject({ name: "Fake bot", bot: true });
  for (let drops = 0; drops < 30; drops++) host.send({ type: "input", key: "hard", down: true });
  await host.reaches("over");
  const readLog = () => readFileSync(log, "utf8").trim().split("\n").map(JSON.parse);
  await expect.poll(() => readLog().at(-1).type).toBe("stop");
  host.send({ type: "leave" });
  expect((await finished(bot)).code).toBe(0);
  const heard = readLog();
  const [rules, start] = heard;
  expect([rules.randomizer, start.randomizer.type]).toEqual(["seven_bag", "seven_bag"]);
  expect([...start.queue, ...start.randomizer.bag_state].sort().join("")).toBe("IJLOSTZ");
  const shown = host.messages
    .flatMap(({ boards }) => boards ?? [])
    .flatMap(({ seat, rows }) => (seat === 1 && rows ? String(rows) : []));
  const played = heard.filter(({ type }) => type === "play");
  expect(played.length).toBeGreaterThanOrEqual(3);
  for (const { rows } of played.slice(0, 3)) expect(shown).toContain(String(rows));
  expect(heard.slice(-2).map(({ type }) => type)).toEqual(["stop", "quit"]);
});

test("a TBP bot that crashes with a stack trace has its error and the trace shown", async () => {
  const { code, stderr } = await finished((await inviteBot(fakeBot("throws"))).bot);
  expect(code).toBe(1);
  expect(stderr).toMatch(/^The TBP bot exited with code 1:\n[\s\S]* {2}Error: out of cheese\n +at /);
});

test.each([
  ["hangs", fakeBot("hangs"), 'sent no "suggestion" within 5 s'],
  ["crashes", fakeBot("crashes"), "exited with code 3: out of cheese"],
  ["prints nonsense", fakeBot("babbles"), 'printed something that is not a message: "[31mthinking..."'],
  ["never has a move", fakeBot("clueless"), "gave no playable move in 20 tries"],
  ["suggests nonsense", fakeBot("malformed"), 'sent a "suggestion" with a wrong "moves.0.location"'],
])("a TBP bot that %s gives one clear line and leaves", async (_, flags, why) => {
  const { host, bot } = await inviteBot(flags);
  expect(await finished(bot)).toMatchObject({ code: 1, stderr: `The TBP bot ${why}.\n` });
  await expect.poll(() => host.room.result).toMatchObject({ winner: 0, reason: "forfeit" });
});

test.each([
  [fakeBot("refuses"), {}, /^The TBP bot reported an error: unsupported_rules\.\n$/],
  [["--tbp", "no-such-program"], {}, /^The TBP bot exited with code 127: .*not found\.\n$/],
  [fakeBot(), { rules: "retro" }, /^A TBP bot needs the modern rules with hold.*\n$/],
])("a TBP bot that cannot start gives a one-line error (%#)", async (flags, create, line) => {
  expect(await finished((await inviteBot(flags, create)).bot)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(line),
  });
});
