import { languageOf, readPreferences, type Store } from "@wellduel/client-core";
import { readSetupFile, roomChangeOf, SetupError } from "@wellduel/client-core/setup-file";
import { TEXTS } from "@wellduel/client-core/texts";
import { UserError } from "../user-error.ts";
import { fileAt } from "./file-store.ts";

export type RulesFromFile = ReturnType<typeof roomChangeOf>;

/** The room that `--rules-file` asks for, if it was given. A mistake is told in the player's language. */
export async function rulesFromFile(path: string | undefined, store: Store, locales: readonly string[]) {
  try {
    return path === undefined ? undefined : roomChangeOf(await readSetupFile(path, fileAt(path)));
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    const { language } = readPreferences(JSON.parse(store.read("preferences") ?? "{}")).values;
    throw new UserError(`--rules-file: ${error.notice(TEXTS[language ?? languageOf(locales)])}`);
  }
}
