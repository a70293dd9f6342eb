import { type Handling, handlingFrom, handlingValues, isSameHandling } from "@wellduel/engine";
import { type Language, languageOf } from "../i18n/languages.ts";
import type { Platform } from "./platform.ts";
import { type Preferences, readPreferences } from "./preferences.ts";
import type { StoredRecord } from "./store.ts";

/** Owns the player's preferences: reads them at the start, and stores each change. */
export class Settings {
  #preferences: Preferences;
  readonly #deviceLanguage: Language;

  constructor(
    { name, locales }: Pick<Platform, "name" | "locales">,
    private readonly record: StoredRecord,
    private readonly onChange: (controlsChanged: boolean) => void,
  ) {
    this.#deviceLanguage = languageOf(locales);
    this.#preferences = readPreferences({ ...record.read(), ...(name && { name }) }).values;
  }

  /** A new object after each change. */
  get preferences(): Preferences {
    return this.#preferences;
  }

  get language(): Language {
    return this.#preferences.language ?? this.#deviceLanguage;
  }

  get handling(): Handling {
    return handlingFrom(handlingValues(this.#preferences));
  }

  /** A change that builds on a setting, such as one more key, is a function of what is stored: another window may have written. */
  update(given: Partial<Preferences> | ((stored: Preferences) => Partial<Preferences>)): void {
    const before = this.#preferences;
    const change = typeof given === "function" ? given(readPreferences(this.record.read(), before).values) : given;
    const after = { ...before, ...change };
    this.#preferences = after;
    this.record.update(change);
    this.onChange(before.echo !== after.echo || !isSameHandling(before, after));
  }
}
