import { pages as chinese } from "./chinese/pages.ts";
import { pages as english } from "./english/pages.ts";
import type { Language } from "./languages.ts";

/** The labels of the options, the lists and one's own profile. They are not in `Text`, so that the browser's first page does without them. */
export const PAGE_TEXTS: Readonly<Record<Language, typeof english>> = { en: english, "zh-CN": chinese };
