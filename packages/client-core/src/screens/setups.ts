import { printable } from "@wellduel/protocol";
import { parseAddress } from "../connection/addresses.ts";
import {
  changesOf,
  isCustom,
  isRoomSetting,
  type RuleDraft,
  type RuleSetup,
  SetupError,
} from "../custom-rules/rule-setup.ts";
import { SavedSetups } from "../custom-rules/saved-setups.ts";
import { readSetupFile, setupFile } from "../custom-rules/setup-file.ts";
import { pathOf, setupFromPath, setupUrl } from "../custom-rules/setup-link.ts";
import { rulesTextIn } from "../i18n/rules-text.ts";
import { hasFiles } from "../state/downloads.ts";
import { memoize } from "../state/memoize.ts";
import type { ReadFile } from "../state/platform.ts";
import { MISTAKE_MS } from "../state/rooms.ts";
import { type Action, action, type Field } from "./controls.ts";
import type { Parts } from "./parts.ts";
import { ask, type RuleParts } from "./rule-changes.ts";

export type SetupParts = RuleParts & Parts<"setupRecord" | "download" | "account">;

interface SavedRow {
  readonly name: string;
  readonly isInUse: boolean;
  /** Null, like all that would change the room, for one who is not the host. */
  readonly load: Action | null;
  readonly delete: Action;
}

/** Saving, loading and sharing the room's set-up. */
export interface Setups {
  readonly name: Field;
  readonly saved: readonly SavedRow[];
  /** Null when playing offline. */
  readonly link: { readonly label: string; readonly url: string } | null;
  /** Null for an ssh player, who has no files. */
  readonly export: Action | null;
  /** Takes a link, or in a terminal, a file's path too. */
  readonly source: Field | null;
  /** For a file that was picked or dropped. */
  readonly importFile: ((name: string, read: ReadFile) => void) | null;
  /** Another window may have saved one. */
  reread(): void;
}

export const savedSetupsOf = memoize(
  (_: SetupParts) => [],
  ({ setupRecord }) => new SavedSetups(setupRecord),
);

/** Shows the mistake, if the step finds one. */
async function attempt({ notices }: SetupParts, step: () => void | Promise<void>): Promise<void> {
  try {
    await step();
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    notices.show(error.notice, MISTAKE_MS);
  }
}

/** Asks first if the custom rules would be lost. */
export function unlessUnsaved(
  parts: SetupParts,
  { setup }: RuleDraft,
  title: string,
  label: string,
  run: () => void,
): void {
  const saved = savedSetupsOf(parts);
  saved.reread();
  if (!isCustom(setup) || saved.nameOf(setup) !== undefined) run();
  else
    ask(parts, { title, lines: [rulesTextIn(parts.text).questions.unsaved], answers: [{ id: "confirm", label, run }] });
}

function load(parts: SetupParts, draft: RuleDraft, setup: RuleSetup): void {
  const { questions, setups } = rulesTextIn(parts.text);
  parts.notices.clear();
  unlessUnsaved(parts, draft, questions.load, setups.load, () => {
    const isPartial = draft.lacksRoomSettings && changesOf(setup).some(([name]) => isRoomSetting(name));
    if (isPartial) parts.notices.show((text) => rulesTextIn(text).setups.wasLoadedInPart, MISTAKE_MS);
    else parts.notices.show((text) => rulesTextIn(text).setups.wasLoaded);
    draft.change?.(() => setup);
  });
}

function save(parts: SetupParts, typed: string, setup: RuleSetup): void {
  const { questions } = rulesTextIn(parts.text);
  const saved = savedSetupsOf(parts);
  const { name, taken } = saved.placeFor(typed);
  function run(): void {
    // If the store refuses, its notice replaces this one.
    parts.notices.show((text) => rulesTextIn(text).setups.wasSaved(name));
    saved.save(name, setup);
    // Where the server stores the records, as it does for ssh, it stores them with a profile.
    if (parts.platform.secret) parts.account.claimOnce();
  }
  const answers = [{ id: "confirm", label: questions.replace, run }];
  if (!taken || taken.path === pathOf(setup)) run();
  else ask(parts, { title: questions.replaceSaved(name), lines: [], answers });
}

function setupAt({ platform: { fileAt } }: SetupParts, typed: string): RuleSetup | Promise<RuleSetup> {
  const path = parseAddress(typed)?.setup;
  if (path !== undefined && (!fileAt || !typed.endsWith(".json"))) return setupFromPath(path);
  if (!fileAt || typed.includes("://")) throw new SetupError(({ mistakes }) => mistakes.notALink);
  return readSetupFile(typed, fileAt(typed));
}

export function setupsOf(parts: SetupParts, draft: RuleDraft): Setups {
  const { client, platform, shell } = parts;
  const { setups: words, questions } = rulesTextIn(parts.text);
  const { setup } = draft;
  const saved = savedSetupsOf(parts);
  const pathInUse = pathOf(setup);
  const mayLoad = draft.change !== undefined;
  const loadFrom = (read: () => RuleSetup | Promise<RuleSetup>) =>
    attempt(parts, async () => load(parts, draft, await read()));
  const field = (id: string, label: string, submitLabel: string, submit: (typed: string) => void): Field => ({
    ...{ kind: "field", id, label, value: "" },
    ...{ submitLabel, submit },
  });
  function exportFile(): void {
    const { name, bytes } = setupFile(setup, saved.nameOf(setup));
    parts.download(name, bytes);
  }
  function askToDelete(name: string): void {
    const answers = [{ id: "confirm", label: words.delete, run: () => saved.delete(name) }];
    ask(parts, { title: questions.deleteSaved(printable(name)), lines: [], answers });
  }
  const source = field("source", platform.fileAt ? words.fromPath : words.fromLink, words.load, (typed) =>
    loadFrom(() => setupAt(parts, typed.trim())),
  );
  return {
    name: field("setupName", words.name, words.save, (typed) => attempt(parts, () => save(parts, typed, setup))),
    saved: saved.all.map(({ name, path }) => ({
      name: printable(name),
      isInUse: path === pathInUse,
      load: mayLoad ? action(`load-${name}`, words.load, () => loadFrom(() => setupFromPath(path))) : null,
      delete: action(`delete-${name}`, words.delete, () => askToDelete(name)),
    })),
    link: platform.serverUrl ? { label: words.link, url: setupUrl(client.lanUrl ?? platform.serverUrl, setup) } : null,
    export: hasFiles({ shell, platform }) ? action("export", words.export, exportFile) : null,
    source: mayLoad ? source : null,
    importFile: mayLoad ? (name, read) => loadFrom(() => readSetupFile(name, read)) : null,
    reread() {
      saved.reread();
      shell.redraw();
    },
  };
}
