import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { parseCommand, VERBS } from "./commands.ts";

const { scripts } = JSON.parse(readFileSync("package.json", "utf8"));

/** The arguments that `npm run NAME -- ARGS` gives to tools/main.mjs. */
function argumentsOf([name, ...args]) {
  const alias = /^npm run -s (\S+) -- (\S+)$/.exec(scripts[name]);
  if (alias) return argumentsOf([alias[1], alias[2], ...args]);
  return [/^node scripts\/setup.mjs && node tools\/main.mjs (\S+)$/.exec(scripts[name])[1], ...args];
}

const npmRun = (line, input = "") =>
  spawnSync(process.execPath, ["tools/main.mjs", ...argumentsOf(line.split(" "))], { encoding: "utf8", input });

/** What a line that runs no tool prints, without the cost of a process. */
function printedFor(line) {
  const writes = [process.stdout, process.stderr].map((stream) => vi.spyOn(stream, "write").mockReturnValue(true));
  try {
    parseCommand(argumentsOf(line.split(" ")));
  } catch ({ exitCode }) {
    const [stdout, stderr] = writes.map(({ mock }) => mock.calls.map(([text]) => text).join(""));
    return { isError: exitCode !== 0, stdout, stderr };
  } finally {
    for (const write of writes) write.mockRestore();
  }
  throw new Error(`"${line}" would run a tool.`);
}

test.each([
  ["rotations", "answers/rotations.ts", {}],
  [
    "simulate --seed 2 --pieces 3 --matches 4 --only churn",
    "simulator/main.ts",
    { seed: 2, pace: "changing", pieces: 3, matches: 4, only: "churn", tournaments: 1000 },
  ],
  ["arena --seed 2 --only alone", "arena/main.ts", { seed: 2, only: "alone", games: 100 }],
  ["tune --rounds 2 --trials 3", "arena/tune.ts", { seed: 1, rules: "modern", rounds: 2, trials: 3 }],
  ["bench", "bench/hosting/main.ts", { check: false, only: "" }],
  ["bench --check", "bench/hosting/main.ts", { check: true, only: "" }],
  ["soak --minutes 2 --matches 3", "bench/soak/main.ts", { minutes: 2, matches: 3 }],
  [
    "bench:abuse --only a|b --warm-ms 1 --connection-ms 2 --address-ms 3",
    "bench/abuse/main.ts",
    { only: "a|b", warmMs: 1, connectionMs: 2, addressMs: 3 },
  ],
  ...["bots", "storage", "browser", "terminal", "ssh", "cluster"].map((name) => [
    `bench:${name}`,
    `bench/${name}.ts`,
    {},
  ]),
  ["pictures --tour shots --only phone", "pictures/main.ts", { tour: "shots", only: "phone" }],
  ["cluster", "cluster/main.ts", { seed: 1, tournament: false }],
  ["crash --kills 2", "crash/main.ts", { seed: 1, kills: 2, tournament: false }],
])("the documented `npm run %s` runs %s", (line, file, flags) => {
  const command = parseCommand(argumentsOf(line.split(" ")));
  expect([command.entry, command.flags]).toEqual([`tools/${file}`, flags]);
});

test.each(Object.entries(VERBS))("%s is a script, and its --help lists each subject and flag", (verb, { subjects }) => {
  const { isError, stdout } = printedFor(`${verb} --help`);
  expect(isError).toBe(false);
  for (const [subject, [file, , flags = {}]] of Object.entries(subjects)) {
    expect(existsSync(`tools/${file}`), file).toBe(true);
    expect(stdout).toContain(`\n  ${subject} `);
    for (const { meaning } of Object.values(flags)) expect(stdout).toContain(meaning);
  }
});

test.each([
  ["bench abuze", /unknown command 'abuze'\n\(Did you mean abuse\?\)/],
  ["bench --chek", /unknown option '--chek'/],
  ["crash --kills many", /'--kills <n>'.* must be a whole number/],
  ["stress", /Subjects:/],
])("`npm run %s` says what is wrong, and runs nothing", (line, message) => {
  expect(printedFor(line)).toEqual({ isError: true, stdout: "", stderr: expect.stringMatching(message) });
});

test("help exits with 0, and a mistake with 2", () => {
  expect([npmRun("stress --help"), npmRun("stress")]).toMatchObject([
    { status: 0, stdout: expect.stringContaining("Subjects:") },
    { status: 2, stdout: "", stderr: expect.stringContaining("Subjects:") },
  ]);
});

test("rotations prints its answers and nothing else", () => {
  const [example] = /(?<=echo ').*(?=' \| npm run -s rotations)/.exec(readFileSync("docs/rules.md", "utf8"));
  const { status, stdout, stderr } = npmRun("rotations", example);
  expect([status, stderr, JSON.parse(stdout).id]).toEqual([0, "", JSON.parse(example).id]);
});

test("a row runs in a worker with the flags that were given", () => {
  expect(npmRun("simulate --only duel --matches 2").stdout).toMatch(/^ok {4}churn in a duel +2 matches: .*\n$/);
});
