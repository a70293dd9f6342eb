import { expect } from "vitest";
import { runFaults } from "../cluster/faults.ts";
import { POSTGRES_NAMES, REDIS_NAMES } from "../common/services.ts";
import { needing } from "./support/programs.ts";

/** Longer than a lease and a client's timeout. `npm run stress -- cluster` freezes a node for 30 s, and checks the times too. */
const FROZEN_MS = 12_000;

needing("Redis or PostgreSQL", REDIS_NAMES, POSTGRES_NAMES).test(
  "50 matches outlast a kill, a freeze, restarts of Redis and PostgreSQL and a rolling restart, with one result each",
  async () => {
    const { rows, problems } = await runFaults(FROZEN_MS);
    expect([rows.map(({ playing }) => playing), problems]).toEqual([[50, 50, 50, 50], []]);
  },
);
