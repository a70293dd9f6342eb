import type { Reason } from "@wellduel/analysis";
import { analysis as chinese } from "./chinese/analysis.ts";
import { analysis as english, type ReasonNumbers } from "./english/analysis.ts";
import type { Language } from "./languages.ts";

/** Words for reviews and hints. They are not in `Text`, so that the browser's first page does without them. */
export const ANALYSIS_TEXTS: Readonly<Record<Language, typeof english>> = { en: english, "zh-CN": chinese };

export function reasonText<Code extends Reason["code"]>(
  language: Language,
  reason: { readonly code: Code } & ReasonNumbers[Code],
): string {
  return ANALYSIS_TEXTS[language].reasons[reason.code](reason);
}
