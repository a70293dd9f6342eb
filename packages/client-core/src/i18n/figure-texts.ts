import { figures as chinese } from "./chinese/figures.ts";
import { figures as english } from "./english/figures.ts";
import type { Language } from "./languages.ts";

export type FigureText = typeof english;

/** The labels of a result's details and of their options. They are not in `Text`, so that the browser's first page does without them. */
export const FIGURE_TEXTS: Readonly<Record<Language, FigureText>> = { en: english, "zh-CN": chinese };
