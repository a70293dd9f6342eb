import { join } from "node:path";
import { readPreferences, type Store } from "@wellduel/client-core";
import { messageOf } from "../../user-error.ts";
import { fileStore, readText, writeAtomically } from "../file-store.ts";
import { changedSettings, newSettings, readSettings } from "./settings-text.ts";

interface SettingsStore extends Store {
  /** What is wrong with the file as it now stands, each with the file and the line. */
  mistakes(): string[];
}

/** A terminal's records: the preferences in settings.toml, and the others in JSON files beside it. */
export function settingsStore(folder: string): SettingsStore {
  const file = join(folder, "settings.toml");
  const others = fileStore(folder);

  /** Creates settings.toml, from preferences.json if there is one. That file is left as it is. */
  function firstText(): string {
    let earlier: unknown;
    try {
      earlier = JSON.parse(others.read("preferences") ?? "{}");
    } catch {}
    const text = newSettings(readPreferences(earlier).values);
    try {
      writeAtomically(file, text);
    } catch {
      // The error is reported later, when there is a change to save.
    }
    return text;
  }

  let last: { readonly text: string; readonly reading: ReturnType<typeof readSettings> } | undefined;
  function current() {
    const text = readText(file) ?? firstText();
    if (last?.text !== text) last = { text, reading: readSettings(text) };
    return last;
  }

  return {
    read: (name) => (name === "preferences" ? JSON.stringify(current().reading.values) : others.read(name)),
    write(name, json) {
      if (name !== "preferences") return others.write(name, json);
      const { text, reading } = current();
      const changed = changedSettings(text, reading.values, readPreferences(JSON.parse(json)).values);
      if (changed === text) return;
      if (!reading.isEditable) throw new Error(`${file} has a line that cannot be read`);
      writeAtomically(file, changed);
    },
    mistakes() {
      try {
        return current().reading.mistakes.map((mistake) => `${file}, ${mistake}`);
      } catch (error) {
        return [`${file} cannot be read: ${messageOf(error)}.`];
      }
    },
  };
}
