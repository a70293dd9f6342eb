import { findProgram } from "../../common/programs.ts";
import { POSTGRES_NAMES, startPostgres } from "../../common/services.ts";

/** Its data need not outlast a crash, and its databases are too short-lived to need a vacuum. */
const THROWAWAY = ["fsync=off", "full_page_writes=off", "wal_level=minimal", "max_wal_senders=0", "autovacuum=off"];

/** One PostgreSQL server for the storage tests, each of which makes a database in it. */
export default async function setUp(project) {
  if (!findProgram(POSTGRES_NAMES)) throw new Error("PostgreSQL is not installed, and CI may skip nothing.");
  const postgres = await startPostgres(...THROWAWAY);
  project.provide("postgres", postgres.url);
  return postgres.stop;
}
