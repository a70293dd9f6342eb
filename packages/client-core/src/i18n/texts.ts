import { chinese } from "./chinese.ts";
import { english, type Text } from "./english.ts";
import type { Language } from "./languages.ts";

/** Every language at once. It is not in the package's index, so that a page can leave it until it is needed. */
export const TEXTS: Readonly<Record<Language, Text>> = { en: english, "zh-CN": chinese };
