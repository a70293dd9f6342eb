import { Kysely, PostgresDialect, sql } from "kysely";
import pg from "pg";
import { checkFormat, migrate } from "./migrations.ts";
import { type AnswerOf, type ArgumentsOf, type Operation, perform } from "./operations.ts";
import type { Database, Tables } from "./schema.ts";
import type { Storage } from "./storage.ts";
import { UnusableData } from "./unusable.ts";

const MOST_WAITING = 2000;
/** A clash of two unique values, and a deadlock. Both come of two nodes' transactions meeting, and go when one is run again. */
const WORTH_RETRYING = ["23505", "40P01"];
const MOST_TRIES = 3;
/** "WELL", among the database's advisory locks. */
const SERVER_LOCK = 0x5745_4c4c;
const RELOCK_MS = 1000;

const SETTINGS = {
  application_name: "wellduel",
  connectionTimeoutMillis: 3000,
  query_timeout: 30_000,
  // A node that freezes in a transaction must not keep its rooms' rows from the node that takes them over.
  idle_in_transaction_session_timeout: 2000,
  keepAlive: true,
} satisfies pg.PoolConfig;

const types = new pg.TypeOverrides();
// Times, scores and counts all fit a number.
types.setTypeParser(pg.types.builtins.INT8, Number);

function poolOf(connectionString: string, max: number): { pool: pg.Pool; db: Database } {
  const pool = new pg.Pool({ ...SETTINGS, connectionString, types, max });
  // A broken connection fails whatever is using it; without a listener it would also end the process.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  return { pool, db: new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) }) };
}

export async function retrying<Value>(step: () => Promise<Value>, triesLeft = MOST_TRIES): Promise<Value> {
  try {
    return await step();
  } catch (error) {
    if (triesLeft === 1 || !(error instanceof pg.DatabaseError) || !WORTH_RETRYING.includes(error.code ?? ""))
      throw error;
    return retrying(step, triesLeft - 1);
  }
}

/** The same tables and queries as the embedded database's, on a PostgreSQL server. */
export class PostgresStorage implements Storage {
  /** For the journal and leases, which must not wait behind visitors' queries. */
  readonly urgent: Database;
  readonly db: Database;
  readonly #pool: pg.Pool;
  #lock: pg.Client | null = null;
  #isLockedOut = false;
  #isClosed = false;

  /** Migrates it. A cluster's nodes share it, and anything else must have it alone. */
  static async open(url: string, use: "alone" | "shared"): Promise<PostgresStorage> {
    const storage = new PostgresStorage(url, use);
    try {
      if (!(await storage.#takeLock()))
        throw new UnusableData(
          "That database is in use by another server. Stop it, or give every node the same --redis.",
        );
      const applied = await sql<{ name: string }>`select name from kysely_migration`
        .execute(storage.db)
        .catch(() => null);
      checkFormat(applied?.rows ?? [], "That database");
      await migrate(storage.db);
      // A cluster that had it before has gone, and its rooms are now this server's.
      if (use === "alone") await storage.db.deleteFrom("room_owners").execute();
      return storage;
    } catch (error) {
      await storage.close();
      throw error;
    }
  }

  private constructor(
    private readonly url: string,
    private readonly use: "alone" | "shared",
  ) {
    const general = poolOf(url, 6);
    this.db = general.db;
    this.#pool = general.pool;
    this.urgent = poolOf(url, 3).db;
  }

  call<Name extends Operation>(name: Name, ...values: ArgumentsOf<Name>): Promise<AnswerOf<Name>> {
    if (this.#isLockedOut) return Promise.reject(new Error("another server has taken the database"));
    const isUrgent = name === "writeJournal";
    if (!isUrgent && this.#pool.waitingCount >= MOST_WAITING)
      return Promise.reject(new Error(`${MOST_WAITING} requests are waiting for the database`));
    return retrying(() => perform(isUrgent ? this.urgent : this.db, name, values));
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.allSettled([this.db.destroy(), this.urgent.destroy(), this.#lock?.end()]);
  }

  /** The lock ends with its connection, so it is taken again when the database comes back. */
  async #takeLock(): Promise<boolean> {
    const client = new pg.Client({ ...SETTINGS, connectionString: this.url });
    this.#lock = client;
    client.on("error", () => {});
    const relock = () =>
      this.#isClosed || setTimeout(() => this.#isClosed || this.#takeLock().catch(() => {}), RELOCK_MS).unref();
    client.once("end", relock);
    await client.connect();
    // Otherwise the lock of a machine that lost power would be held for hours.
    await client.query("set tcp_keepalives_idle = 10; set tcp_keepalives_interval = 5; set tcp_keepalives_count = 3");
    const { rows } = await client.query(
      `select pg_try_advisory_lock${this.use === "shared" ? "_shared" : ""}(${SERVER_LOCK}) as taken`,
    );
    this.#isLockedOut = rows[0]?.taken !== true;
    if (this.#isLockedOut) await client.end();
    return !this.#isLockedOut;
  }
}
