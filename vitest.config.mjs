import { availableParallelism } from "node:os";

export default {
  test: {
    // The end-to-end tests mostly wait, so four workers pay off even on two cores.
    maxWorkers: Math.max(4, availableParallelism() - 1),
    projects: [
      {
        test: {
          name: "unit",
          include: ["{packages,tools}/**/*.test.ts"],
          exclude: ["**/node_modules/**", "tools/e2e/**"],
          testTimeout: 60_000,
        },
      },
      {
        test: {
          name: "e2e",
          include: ["tools/e2e/**/*.test.ts"],
          testTimeout: 120_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 20_000, interval: 25 } },
        },
      },
    ],
  },
};
