import {
  Kysely,
  PostgresAdapter,
  type PostgresCursor,
  PostgresDialect,
  type PostgresPool,
  type PostgresPoolClient,
  type PostgresQueryResult,
} from "kysely";
import pg from "pg";
import type { Database, Tables } from "./schema.ts";

export const LONGEST_QUERY_MS = 30_000;
/** After a time-out a pool waits twice as long, for this long, so that a database that is only slow still gets through. */
const BACKOFF_MS = 30_000;
/**
 * A node that freezes in a transaction must not keep its rooms' rows from the node that takes them over. It is set in
 * each transaction because PgBouncer refuses it at connection, and may give every transaction another session.
 */
const LIMIT_IDLING = "set local idle_in_transaction_session_timeout = 2000";

export const CLIENT_SETTINGS = {
  application_name: "wellduel",
  connectionTimeoutMillis: 3000,
  keepAlive: true,
  keepAliveInitialDelayMillis: 20_000,
} satisfies pg.ClientConfig;

const types = new pg.TypeOverrides();
// Times, scores and counts all fit a number.
types.setTypeParser(pg.types.builtins.INT8, Number);

/** kysely's own lock belongs to a session, and would stay behind in PgBouncer's pool. PostgresStorage takes another. */
class Adapter extends PostgresAdapter {
  override async acquireMigrationLock(): Promise<void> {}
  override async releaseMigrationLock(): Promise<void> {}
}

class Dialect extends PostgresDialect {
  override createAdapter(): Adapter {
    return new Adapter();
  }
}

interface PoolSettings {
  readonly size: number;
  /** How long a statement may go unanswered, by itself and in a transaction. */
  readonly timeoutMs: { readonly single: number; readonly inTransaction: number };
  /** Every open connection to this database that is still trusted. The pools of one database share it. */
  readonly trusted: Set<pg.PoolClient>;
}

/**
 * Connections that are destroyed when they do not answer; pg's `query_timeout` would hand them out again. What silences
 * one, such as a failover or a firewall, usually silences all, so the others are replaced before their next use.
 */
export class TimedPool implements PostgresPool {
  readonly db: Database = new Kysely<Tables>({ dialect: new Dialect({ pool: this }) });
  readonly #pool: pg.Pool;
  #backoff = { timeoutMs: 0, untilMs: 0 };

  constructor(
    connectionString: string,
    private readonly settings: PoolSettings,
  ) {
    const { size, trusted } = settings;
    this.#pool = new pg.Pool({ ...CLIENT_SETTINGS, connectionString, types, max: size });
    // A broken connection fails whatever is using it; without a listener it would also end the process.
    this.#pool.on("error", () => {}).on("connect", (client) => trusted.add(client.on("error", () => {})));
    this.#pool.on("remove", (client) => trusted.delete(client));
  }

  get waitingCount(): number {
    return this.#pool.waitingCount;
  }

  async connect(): Promise<PostgresPoolClient> {
    const client = await this.#pool.connect();
    const { trusted, timeoutMs } = this.settings;
    const release = (isBroken = false) => {
      const discards = isBroken || !trusted.has(client);
      // pg would wait for the other side to agree to the end.
      if (discards) client.connection.stream.destroy();
      client.release(discards);
    };
    if (!trusted.has(client)) {
      release();
      return this.connect();
    }
    let isInTransaction = false;
    const timed = this.#timed.bind(this, client);
    function query<Row>(text: string, parameters: readonly unknown[]): Promise<PostgresQueryResult<Row>>;
    function query<Row>(cursor: PostgresCursor<Row>): PostgresCursor<Row>;
    function query(text: unknown, parameters: readonly unknown[] = []): unknown {
      if (typeof text !== "string") throw new Error("This pool does not support cursors.");
      const begins = /^(begin|start transaction)\b/.test(text);
      isInTransaction ||= begins;
      const answer = client.query(begins ? `${text}; ${LIMIT_IDLING}` : text, [...parameters]);
      return timed(answer, isInTransaction ? timeoutMs.inTransaction : timeoutMs.single);
    }
    return { query, release };
  }

  end(): Promise<void> {
    return this.#pool.end();
  }

  #timed(client: pg.PoolClient, answer: Promise<pg.QueryResult>, usualMs: number): Promise<pg.QueryResult> {
    const timeoutMs = Math.max(usualMs, performance.now() < this.#backoff.untilMs ? this.#backoff.timeoutMs : 0);
    let lastChance: NodeJS.Immediate | undefined;
    const giveUp = () => {
      if (this.settings.trusted.has(client)) {
        this.#backoff = {
          timeoutMs: Math.min(2 * timeoutMs, LONGEST_QUERY_MS),
          untilMs: performance.now() + BACKOFF_MS,
        };
        this.settings.trusted.clear();
      }
      client.connection.stream.destroy(new Error(`PostgreSQL did not answer within ${timeoutMs / 1000} s`));
    };
    // If it was this process that stalled, the answer is waiting, and is read before an immediate runs.
    const timer = setTimeout(() => {
      lastChance = setImmediate(giveUp);
    }, timeoutMs);
    return answer.finally(() => {
      clearTimeout(timer);
      clearImmediate(lastChance);
    });
  }
}
