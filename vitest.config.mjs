import { availableParallelism } from "node:os";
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

export default {
  test: {
    // The end-to-end tests mostly wait, so four workers pay off even on two cores.
    maxWorkers: Math.max(4, availableParallelism() - 1),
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
          testTimeout: 60_000,
        },
      },
      ...(hasPostgres ? [{ test: onPostgres }] : []),
    ],
  },
};
