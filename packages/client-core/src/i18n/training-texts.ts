import { training as chinese } from "./chinese/training.ts";
import { training as english } from "./english/training.ts";
import type { Text } from "./english.ts";
import type { Language } from "./languages.ts";

export type TrainingText = typeof english;

/** For races, the finesse trainer and the lesson. They are not in `Text`, so that the browser's first page does without them. */
export const TRAINING_TEXTS: Readonly<Record<Language, TrainingText>> = { en: english, "zh-CN": chinese };

export const trainingTextIn = ({ locale }: Text) => TRAINING_TEXTS[locale];
