import { expect } from "vitest";
import { runFaults } from "../cluster/faults.ts";
import { POSTGRES_NAMES, REDIS_NAMES } from "../common/services.ts";
import { needing } from "./support/programs.ts";

/** The freeze outlasts a lease. `npm run cluster` has 50 matches and a freeze of 30 s, and checks the times too. */
const SETUP = { matches: 6, endedInEach: 1, frozenMs: 6000, isDirect: (match) => match % 2 === 0 };

needing("Redis or PostgreSQL", REDIS_NAMES, POSTGRES_NAMES).test(
  "direct and forwarded matches outlast a kill, a freeze, restarts of Redis and PostgreSQL and a rolling restart, with one result each",
  async () => {
    const { rows, problems } = await runFaults(SETUP);
    expect([rows.map(({ playing }) => playing), problems]).toEqual([[6, 6, 6, 6], []]);
  },
);
