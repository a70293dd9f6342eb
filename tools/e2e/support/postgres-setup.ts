import { findProgram } from "../../common/programs.ts";
import { POSTGRES_NAMES, startPostgres } from "../../common/services.ts";

/** One PostgreSQL server for the storage tests, each of which makes a database in it. */
export default async function setUp(project) {
  if (!findProgram(POSTGRES_NAMES)) throw new Error("PostgreSQL is not installed, and CI may skip nothing.");
  const postgres = await startPostgres("fsync=off");
  project.provide("postgres", postgres.url);
  return postgres.stop;
}
