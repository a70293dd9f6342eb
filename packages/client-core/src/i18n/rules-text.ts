import { customRules as chinese } from "./chinese/custom-rules.ts";
import { customRules } from "./english/custom-rules.ts";
import { english, type Text } from "./english.ts";

export type RulesText = typeof customRules;

/**
 * The labels of custom rules, in the language of `text`, which is not the player's where a terminal cannot draw that.
 * They are not in `Text`, so that the browser's first page does without them. The texts are compared by value,
 * since the executable's code that loads on demand has its own copy of them.
 */
export const rulesTextIn = (text: Text): RulesText => (text.tagline === english.tagline ? customRules : chinese);
