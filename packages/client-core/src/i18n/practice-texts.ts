import { practice as chinese } from "./chinese/practice.ts";
import { practice as english } from "./english/practice.ts";
import type { Text } from "./english.ts";
import type { Language } from "./languages.ts";

export type PracticeText = typeof english;

/** They are not in `Text`, so that the browser's first page does without them. */
export const PRACTICE_TEXTS: Readonly<Record<Language, PracticeText>> = { en: english, "zh-CN": chinese };

export const practiceTextIn = ({ locale }: Text) => PRACTICE_TEXTS[locale];
