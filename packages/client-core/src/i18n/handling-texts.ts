import { handling as chinese } from "./chinese/handling.ts";
import { handling as english } from "./english/handling.ts";
import type { Language } from "./languages.ts";

/** The labels of the handling options. They are not in `Text`, so that the browser's first page does without them. */
export const HANDLING_TEXTS: Readonly<Record<Language, typeof english>> = { en: english, "zh-CN": chinese };
