import { chmodSync, existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { BaseSequencer } from "vitest/node";
import { bundleTests, loadBundles } from "./tools/build/tests.mjs";
import { scratchFolder } from "./tools/common/processes.ts";
import { findProgram } from "./tools/common/programs.ts";
import { POSTGRES_NAMES } from "./tools/common/services.ts";

// A worker is ended by a signal and cleans nothing up, so all temporary files go in one folder that is deleted after the run.
// PostgreSQL may run as another user, who must be able to pass through it.
process.env.TMPDIR = scratchFolder();
chmodSync(process.env.TMPDIR, 0o711);

/** The end-to-end tests mostly wait, so five workers pay off even on two cores. */
const FIRST = { sequence: { groupOrder: 0 }, maxWorkers: Math.max(5, availableParallelism() - 1) };
/** The others never wait, and each further worker has to compile the same hot code again. */
const SECOND = { sequence: { groupOrder: 1 }, maxWorkers: Math.max(2, availableParallelism()) };

const onPostgres = {
  ...SECOND,
  name: "postgres",
  include: [
    "packages/server/src/**/{journal,queries,provisional,api,profiles,profile-figures,quick-match,goals}.test.ts",
    "packages/server/src/admin/*.test.ts",
    "packages/server/src/storage/tournaments.test.ts",
  ],
  globalSetup: "tools/e2e/support/postgres-setup.ts",
  testTimeout: 60_000,
};
const hasPostgres = process.env.CI || findProgram(POSTGRES_NAMES);
if (!hasPostgres) console.warn("SKIPPED, because PostgreSQL is not installed: the storage tests on PostgreSQL");

/** The files that take longest in a full run on two cores, longest first. */
const LONGEST = [
  ..."storage browser-access ssh archive bots tournament browser-navigation data-folder browser ssh-limits serve hosting"
    .split(" ")
    .map((name) => `e2e/${name}`),
  "simulator/rows",
  "arena/game",
].map((name) => resolve(`tools/${name}.test.ts`));
const missing = LONGEST.find((file) => !existsSync(file));
if (missing) throw new Error(`${missing} does not exist. Update LONGEST in vitest.config.mjs.`);

/** A long file that starts last would leave the other workers idle. Each project stays together, so that its workers are reused. */
class LongestFirst extends BaseSequencer {
  async sort(files) {
    // This is the first hook that is given the chosen files. Watch mode needs Vite's own graph of their imports.
    if (!this.ctx.config.watch) await bundleTests(files.map(({ moduleId }) => moduleId));
    const rank = ({ moduleId }) => LONGEST.toReversed().indexOf(resolve(moduleId));
    const byProject = (a, b) => a.project.name.localeCompare(b.project.name);
    return (await super.sort(files)).toSorted((a, b) => byProject(a, b) || rank(b) - rank(a));
  }
}

/** Installs of the whole project, clusters of real processes, kills, floods and Firefox. They have a command of their own, to keep `npm test` short. */
const SLOW_TESTS = "tools/e2e/{packaging,cluster,cluster-faults,cluster-proxy,crash,flood,browser-firefox}.test.ts";

const e2e = {
  ...FIRST,
  name: "e2e",
  include: ["tools/{e2e,compatibility}/**/*.test.ts"],
  exclude: ["**/node_modules/**", SLOW_TESTS],
  testTimeout: 300_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 20_000, interval: 50 } },
};

const slow = { ...e2e, name: "slow", include: [SLOW_TESTS], exclude: [] };

const unit = {
  ...SECOND,
  name: "unit",
  include: ["{packages,tools}/**/*.test.ts"],
  exclude: ["**/node_modules/**", "tools/{e2e,compatibility}/**"],
  testTimeout: 60_000,
};

const usual = [e2e, unit, ...(hasPostgres ? [onPostgres] : [])];
const projects = process.argv.includes("slow") ? [slow] : usual;

export default {
  test: {
    sequence: { sequencer: LongestFirst },
    projects: projects.map((project) => ({
      plugins: [loadBundles],
      // Importing the server and Playwright anew for each file would take longer than most of their tests.
      test: { ...project, isolate: false },
    })),
  },
};
