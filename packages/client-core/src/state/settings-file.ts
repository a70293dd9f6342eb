import { decodeText } from "@wellduel/protocol";
import type { App } from "../app.ts";
import { DEFAULT_PREFERENCES, isRecord, readPreferences } from "./preferences.ts";
import { STORE_FORMAT } from "./store.ts";

/** A name belongs to a profile, which moves by its link code. */
function portable<Fields extends { name?: unknown; partner?: unknown }>({ name, partner, ...others }: Fields) {
  return others;
}

export function exportSettings(app: App): void {
  const text = JSON.stringify({ format: STORE_FORMAT, ...portable(app.preferences) }, null, 2);
  app.saveFile("wellduel-settings.json", new TextEncoder().encode(`${text}\n`));
}

function parse(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(decodeText(bytes).trim());
  } catch {
    return undefined;
  }
}

/** A field that is wrong or missing stays as it is, and the wrong ones are named. */
export function importSettings(app: App, bytes: Uint8Array): void {
  const file = parse(bytes);
  if (
    !isRecord(file) ||
    !Object.keys(portable(DEFAULT_PREFERENCES)).some((field) => field in file) ||
    typeof file.format === "string"
  ) {
    app.notify(({ options }) => (file === undefined ? options.notJson : options.notSettings));
    return;
  }
  const { values, mistakes } = readPreferences(portable(file), app.preferences);
  const wrong = mistakes.map(({ path }) => path.join(".")).join(", ");
  app.prefer(portable(values));
  app.notify(({ options }) => (wrong ? options.importedInPart(wrong) : options.imported));
}
