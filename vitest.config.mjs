import { availableParallelism } from "node:os";
import { BaseSequencer } from "vitest/node";
import { findProgram } from "./tools/runner/programs.ts";
import { POSTGRES_NAMES } from "./tools/runner/services.ts";

const onPostgres = {
  name: "postgres",
  include: [
    "packages/server/src/**/{journal,pages,identity,quick-match}.test.ts",
    "packages/server/src/admin/*.test.ts",
  ],
  globalSetup: "tools/e2e/rig/postgres-setup.ts",
  testTimeout: 60_000,
};
const hasPostgres = process.env.CI || findProgram(POSTGRES_NAMES);
if (!hasPostgres) console.warn("SKIPPED, because PostgreSQL is not installed: the storage tests on PostgreSQL");

const LONGEST = /e2e\/(bots|packaging|storage|cluster-faults|browser-access|browser|archive|ssh)\.test|simulator\/rows/;

/** A long file that starts last would leave the other workers idle. */
class LongestFirst extends BaseSequencer {
  async sort(files) {
    const isLong = ({ moduleId }) => Number(LONGEST.test(moduleId));
    return (await super.sort(files)).toSorted((a, b) => isLong(b) - isLong(a));
  }
}

export default {
  test: {
    // The end-to-end tests mostly wait, so five workers pay off even on two cores.
    maxWorkers: Math.max(5, availableParallelism() - 1),
    sequence: { sequencer: LongestFirst },
    projects: [
      {
        test: {
          name: "e2e",
          include: ["tools/e2e/**/*.test.ts"],
          testTimeout: 180_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 20_000, interval: 25 } },
        },
      },
      {
        test: {
          name: "unit",
          include: ["{packages,tools}/**/*.test.ts"],
          exclude: ["**/node_modules/**", "tools/e2e/**"],
          // Importing the server anew for each file would take longer than most of their tests.
          isolate: false,
          testTimeout: 60_000,
        },
      },
      ...(hasPostgres ? [{ test: onPostgres }] : []),
    ],
  },
};
