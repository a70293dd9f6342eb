import { printable, type ServerMessageOf } from "@wellduel/protocol";
import type { Text } from "./english.ts";

export const LANGUAGES = ["en", "zh-CN"] as const;
export type Language = (typeof LANGUAGES)[number];

export const LANGUAGE_NAMES: Readonly<Record<Language, string>> = { en: "English", "zh-CN": "简体中文" };

/** The first language that we have among locales such as `zh-Hans-CN` or `zh_CN.UTF-8`, or else English. */
export function languageOf(locales: readonly string[]): Language {
  const family = (locale: string) => locale.toLowerCase().split(/[-_.@]/, 1)[0];
  return locales.flatMap((locale) => LANGUAGES.filter((each) => family(each) === family(locale)))[0] ?? "en";
}

/** Translates by the error's code. A code that the language has no words for keeps the server's wording. */
export function errorText(text: Text, { code, message, detail }: Omit<ServerMessageOf<"error">, "type">): string {
  const exact = detail?.cause ?? code;
  const wording = Object.hasOwn(text.errors, exact) ? text.errors[exact] : undefined;
  return printable(wording?.(detail ?? {}) ?? message);
}
