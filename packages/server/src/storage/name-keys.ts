import { drawnPart } from "@wellduel/protocol";
import type { Database } from "./schema.ts";

const PROFILES_AT_ONCE = 500;

function fold(drawn: string): string {
  // Lower, upper and lower case again folds ẞ, ß and ss together, and both sigmas.
  const folded = drawn.normalize("NFKC").toLowerCase().toUpperCase().toLowerCase().normalize("NFKC");
  return folded.replace(/\s+/g, " ").trim();
}

/** The same for names that differ only in case, Unicode form, what draws nothing or the length of their spaces. */
export const nameKey = (name: string) => fold(drawnPart(name, " "));

/** The keys of the names that this one could be taken for. */
export const lookalikeKeys = (name: string) => [nameKey(name), fold(drawnPart(name, ""))];

/** Format 6 counts more characters as blank. A profile whose new key is another's keeps its name and its old key. */
export async function updateNameKeys(db: Database): Promise<void> {
  const profiles = db.selectFrom("profiles").select(["id", "name", "name_key"]);
  for (let after: string | undefined = ""; after !== undefined; ) {
    const rows: { id: string; name: string; name_key: string }[] = await profiles
      .where("id", ">", after)
      .orderBy("id")
      .limit(PROFILES_AT_ONCE)
      .execute();
    for (const { id, name, name_key } of rows) {
      const key = nameKey(name);
      if (key === name_key || (await profiles.where("name_key", "=", key).executeTakeFirst())) continue;
      await db.updateTable("profiles").set({ name_key: key }).where("id", "=", id).execute();
    }
    after = rows.at(-1)?.id;
  }
}
