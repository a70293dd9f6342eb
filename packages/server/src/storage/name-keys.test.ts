import { expect, test } from "vitest";
import { hashOf } from "../support/secrets.ts";
import { storedServer, testDisk } from "../testing/stored-server.ts";
import { migrate } from "./migrations/migrate.ts";

test("profiles of format 5 with blanks in their names still work, and can no longer be imitated", async () => {
  const disk = await testDisk();
  const { db } = disk;
  for (const { name } of await db.introspection.getTables({ withInternalKyselyTables: true }))
    await db.schema.dropTable(name).execute();
  await migrate(db, "005");
  const names = ["Ada\u2800", "Ada", "Bob\u2800", "\u2800", "\u2800\u2800"];
  for (const [index, name] of names.entries()) {
    const unrated = { deviation: 350, volatility: 0.06, rated_matches: 0, created_ms: 0 };
    await db
      .insertInto("profiles")
      .values({ id: `p${index}`, name, name_key: name.toLowerCase(), ...unrated })
      .execute();
    await db
      .insertInto("devices")
      .values({ secret_hash: hashOf(name), profile_id: `p${index}` })
      .execute();
  }
  await migrate(db);

  const { greeted, member } = await storedServer(disk);
  for (const name of names) {
    const owner = await greeted(name, { secret: name }).ask({ type: "create" });
    expect([owner.errors(), owner.room.seats[0].name, owner.room.seats[0].guest]).toEqual([[], name, undefined]);
    expect((await disk.direct.call("profileByNameOrId", name)).name).toBe(name);
  }
  const twin = await greeted("Ada", { secret: names[0] }).ask({ type: "claim", name: names[0] });
  expect([twin.errors(), (await member("Bob")).errors()]).toEqual([[], ["name_taken"]]);
});
