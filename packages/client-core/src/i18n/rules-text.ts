import { customRules as chinese } from "./chinese/custom-rules.ts";
import { customRules as english } from "./english/custom-rules.ts";
import type { Text } from "./english.ts";

export type RulesText = typeof english;

/** The labels of custom rules. They are not in `Text`, so that the browser's first page does without them. */
export const rulesTextIn = ({ locale }: Text): RulesText => ({ en: english, "zh-CN": chinese })[locale];
