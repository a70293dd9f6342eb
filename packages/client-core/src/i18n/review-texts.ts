import { review as chinese } from "./chinese/review.ts";
import { review as english } from "./english/review.ts";
import type { Language } from "./languages.ts";

export type ReviewText = typeof english;

/** The labels of a review, and of taking a position from a replay. They load with the replay's screen. */
export const REVIEW_TEXTS: Readonly<Record<Language, ReviewText>> = { en: english, "zh-CN": chinese };
