import { sql } from "kysely";
import pg from "pg";
import { checkFormat, migrate } from "./migrations/migrate.ts";
import { CLIENT_SETTINGS, LONGEST_QUERY_MS, TimedPool } from "./postgres-pool.ts";
import type { Database } from "./schema.ts";
import { UnusableData } from "./schema.ts";
import type { Storage } from "./storage.ts";
import { type AnswerOf, type ArgumentsOf, type Operation, perform } from "./storage.ts";

const MOST_WAITING = 2000;
/** A unique violation and a deadlock. Two nodes' transactions can cause either, and a retry then succeeds. */
const WORTH_RETRYING = ["23505", "40P01"];
const MOST_TRIES = 3;
/** "WELL", among the database's advisory locks. */
const SERVER_LOCK = 0x5745_4c4c;
/** The one that kysely takes, and so earlier versions too. */
const MIGRATION_LOCK = 3853314791062309107n;
const RELOCK_MS = 1000;
/** A lease of 3 s outlasts one lost renewal. The journal writes in transactions, which may take longer. */
const URGENT_TIMEOUT_MS = { single: 1000, inTransaction: 5000 };
const GENERAL_TIMEOUT_MS = { single: LONGEST_QUERY_MS, inTransaction: LONGEST_QUERY_MS };
/** Locks are held by an open transaction, since PgBouncer may pass a session on to another client. */
const ALLOW_IDLING = "set local idle_in_transaction_session_timeout = 0";

/** Left to itself, pg takes `prefer`, `require` and `verify-ca` for `verify-full`. This gives them psql's meanings. */
async function withSslModeOfPsql(url: string): Promise<string> {
  const given = new URLSearchParams(url.split("?")[1]);
  const mode = given.get("sslmode") ?? process.env.PGSSLMODE;
  const inMode = (name: string) => `${url}${url.includes("?") ? "&" : "?"}uselibpqcompat=true&sslmode=${name}`;
  if (mode === "require" || (mode === "verify-ca" && given.has("sslrootcert"))) return inMode(mode);
  if (mode !== "prefer") return url;
  const probe = new pg.Client({ ...CLIENT_SETTINGS, connectionString: inMode(mode) }).on("error", () => {});
  const lacksTls = await probe.connect().then(
    () => false,
    (error) => /does not support SSL/.test(String(error)),
  );
  await probe.end();
  return inMode(lacksTls ? "disable" : mode);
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
  /** For the journal and leases, which must not wait behind the API's queries. */
  readonly urgent: Database;
  readonly db: Database;
  readonly #pool: TimedPool;
  #lock: pg.Client | null = null;
  #isLockedOut = false;
  #isClosed = false;

  /** Migrates it. A cluster's nodes share it, and anything else must have it alone. */
  static async open(url: string, use: "alone" | "shared"): Promise<PostgresStorage> {
    const storage = new PostgresStorage(await withSslModeOfPsql(url), use);
    try {
      if (!(await storage.#takeLock()))
        throw new UnusableData(
          "That database is in use by another server. Stop it, or give every node the same --redis.",
        );
      await storage.#migrate();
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
    const trusted = new Set<pg.PoolClient>();
    this.#pool = new TimedPool(url, { size: 6, timeoutMs: GENERAL_TIMEOUT_MS, trusted });
    this.db = this.#pool.db;
    this.urgent = new TimedPool(url, { size: 3, timeoutMs: URGENT_TIMEOUT_MS, trusted }).db;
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

  /** Under a lock, so that nodes that start together migrate once. */
  #migrate(): Promise<void> {
    return this.db.transaction().execute(async (lock) => {
      await sql.raw(ALLOW_IDLING).execute(lock);
      await sql.raw(`select pg_advisory_xact_lock(${MIGRATION_LOCK})`).execute(lock);
      const applied = await sql<{ name: string }>`select name from kysely_migration`.execute(this.db).catch(() => null);
      checkFormat(applied?.rows ?? [], "That database");
      await migrate(this.db);
    });
  }

  /** The lock ends with its connection, so it is taken again when the database comes back. */
  async #takeLock(): Promise<boolean> {
    const client = new pg.Client({ ...CLIENT_SETTINGS, connectionString: this.url, query_timeout: LONGEST_QUERY_MS });
    this.#lock = client;
    client.on("error", () => {});
    const relock = () =>
      this.#isClosed || setTimeout(() => this.#isClosed || this.#takeLock().catch(() => {}), RELOCK_MS).unref();
    client.once("end", relock);
    await client.connect();
    try {
      // At this level an idle transaction keeps no snapshot, and so does not hold up vacuuming.
      await client.query(`begin isolation level read committed; ${ALLOW_IDLING}`);
      // Otherwise the lock of a machine that lost power would be held for hours.
      await client.query(
        "set local tcp_keepalives_idle = 10; set local tcp_keepalives_interval = 5; set local tcp_keepalives_count = 3",
      );
      const { rows } = await client.query(
        `select pg_try_advisory_xact_lock${this.use === "shared" ? "_shared" : ""}(${SERVER_LOCK}) as taken`,
      );
      this.#isLockedOut = rows[0]?.taken !== true;
    } catch (error) {
      await client.end();
      throw error;
    }
    if (this.#isLockedOut) await client.end();
    return !this.#isLockedOut;
  }
}
