import { decodeText } from "@wellduel/protocol";
import type { Text } from "../i18n/english.ts";
import { PAGE_TEXTS } from "../i18n/page-texts.ts";
import type { Download } from "./downloads.ts";
import type { Notices } from "./notices.ts";
import { DEFAULT_PREFERENCES, isRecord, readPreferences } from "./preferences.ts";
import type { Settings } from "./settings.ts";
import { STORE_FORMAT } from "./store.ts";

const wordsIn = ({ locale }: Text) => PAGE_TEXTS[locale].options;

/** Names are left out: they belong to a profile, which moves between devices by its link code. */
function portable<Fields extends { name?: unknown; partner?: unknown }>({ name, partner, ...others }: Fields) {
  return others;
}

export function exportSettings({ settings, download }: { settings: Settings; download: Download }): void {
  const text = JSON.stringify({ format: STORE_FORMAT, ...portable(settings.preferences) }, null, 2);
  download("wellduel-settings.json", new TextEncoder().encode(`${text}\n`));
}

function parse(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(decodeText(bytes).trim());
  } catch {
    return undefined;
  }
}

/** A field that is wrong or missing stays as it is, and the wrong ones are named. */
export function importSettings(
  { settings, notices }: { settings: Settings; notices: Notices },
  bytes: Uint8Array,
): void {
  const file = parse(bytes);
  if (
    !isRecord(file) ||
    !Object.keys(portable(DEFAULT_PREFERENCES)).some((field) => field in file) ||
    typeof file.format === "string"
  ) {
    notices.show((text) => (file === undefined ? wordsIn(text).notJson : wordsIn(text).notSettings));
    return;
  }
  const { mistakes } = readPreferences(portable(file));
  const wrong = mistakes.map(({ path }) => path.join(".")).join(", ");
  settings.update((stored) => portable(readPreferences(file, stored).values));
  notices.show((text) => (wrong ? wordsIn(text).importedInPart(wrong) : wordsIn(text).imported));
}
