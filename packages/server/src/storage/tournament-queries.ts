import { type Page, type PairingGames, type TournamentSummary, tournamentSummary } from "@wellduel/protocol";
import { sql } from "kysely";
import { matchSummaries, type Paging, pageFrom } from "./queries.ts";
import { type Database, UNFINISHED } from "./schema.ts";
import { readTournament } from "./tournament-rows.ts";

/** Of one pairing. Only draws and replays lead to more than 29. */
const MOST_GAMES = 100;

interface Row {
  readonly summary: string;
  readonly place?: number | null;
}

/** It leaves out a row that only a later version can read. */
function summariesOf(rows: readonly Row[]): TournamentSummary[] {
  return rows.flatMap(({ summary, place }) => {
    const { data } = tournamentSummary.safeParse(JSON.parse(summary));
    return data && place ? { ...data, place } : (data ?? []);
  });
}

const listed = (db: Database) => db.selectFrom("tournaments").where("listed", "=", 1);

/** Undefined for one that only its link leads to, as for one that does not exist. */
export async function publicTournament(db: Database, code: string): Promise<TournamentSummary | undefined> {
  return summariesOf(await listed(db).select("summary").where("code", "=", code).execute())[0];
}

/**
 * Running, then open, then finished, and of each the latest to be active first. Past its `share`, an address's running
 * and open ones come after everyone else's.
 */
export async function publicTournaments(
  db: Database,
  { page, size }: Paging,
  share: number,
): Promise<Page<TournamentSummary>> {
  const order = sql`case stage when 'running' then 0 else 1 end, active_ms desc, code desc`;
  const turn = sql<number>`row_number() over (partition by address_hash order by ${order})`;
  const unfinished = listed(db).where("stage", "in", UNFINISHED);
  const skipped = (page - 1) * size;
  // Only codes are sorted, since a summary can be kilobytes long.
  const codes = db
    .selectFrom(unfinished.select(["stage", "active_ms", "code", turn.as("turn")]).as("unfinished"))
    .select(["code as chosen", sql<boolean>`turn > ${share}`.as("is_surplus")])
    .orderBy("is_surplus")
    .orderBy(order)
    .limit(size + 1)
    .offset(skipped);
  const chosen = db.selectFrom(codes.as("codes")).innerJoin("tournaments", "code", "chosen");
  const rows = await chosen.select("summary").orderBy("is_surplus").orderBy(order).execute();
  if (rows.length <= size) {
    const { count } = await unfinished.select(db.fn.countAll<number>().as("count")).executeTakeFirstOrThrow();
    const finished = listed(db).select("summary").where("stage", "=", "finished");
    const latestFirst = finished.orderBy("active_ms", "desc").orderBy("code", "desc");
    const rest = latestFirst.limit(size + 1 - rows.length).offset(Math.max(0, skipped - count));
    rows.push(...(await rest.execute()));
  }
  return { items: summariesOf(rows.slice(0, size)), more: rows.length > size };
}

/** For the operator, so those that only a link leads to are there too. */
export async function unfinishedTournaments(db: Database): Promise<TournamentSummary[]> {
  const unfinished = db.selectFrom("tournaments").select("summary").where("stage", "in", UNFINISHED);
  return summariesOf(await unfinished.orderBy("active_ms", "desc").orderBy("code").execute());
}

/** Those that it entered or organised, newest first. Those that only a link leads to are for its owner alone. */
export async function profileTournaments(
  db: Database,
  id: string,
  isOwner: boolean,
  paging: Paging,
): Promise<Page<TournamentSummary>> {
  const query = db
    .selectFrom("tournament_people")
    .innerJoin("tournaments", "tournaments.code", "tournament_people.code")
    .select(["summary", "place"])
    .where("profile_id", "=", id)
    .where("takes_part", "=", 1)
    .where("listed", ">=", Number(!isOwner))
    .orderBy("created_ms", "desc")
    .orderBy("tournament_people.code", "desc");
  const { items, more } = await pageFrom(query, paging);
  return { items: summariesOf(items), more };
}

/** The latest of a pairing's games, oldest first. Null if the tournament has no such pairing. */
export async function pairingGames(
  db: Database,
  code: string,
  pairing: number,
): Promise<PairingGames | null | undefined> {
  const stored = await readTournament(db, code);
  if (!stored) return undefined;
  const countsFrom = stored.state.pairings[pairing]?.countsFrom;
  if (countsFrom === undefined) return null;
  const rows = await db
    .selectFrom("tournament_games")
    .select(["match_id", "attempt", "counted"])
    .where("code", "=", code)
    .where("pairing", "=", pairing)
    .orderBy("ended_ms", "desc")
    .limit(MOST_GAMES)
    .execute();
  const counts = new Map(rows.map((row) => [row.match_id, row.counted === 1 && row.attempt >= countsFrom]));
  const matches = await matchSummaries(db, [...counts.keys()]);
  return { games: matches.reverse().map((match) => ({ ...match, counts: counts.get(match.id) === true })) };
}
