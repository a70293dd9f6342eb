import { profileFigures as chinese } from "./chinese/profile-figures.ts";
import { profileFigures as english } from "./english/profile-figures.ts";
import type { Language } from "./languages.ts";

export type ProfileText = typeof english;

/** The labels of a profile's figures. They are not in `Text`, so that the browser's first page does without them. */
export const PROFILE_TEXTS: Readonly<Record<Language, ProfileText>> = { en: english, "zh-CN": chinese };
