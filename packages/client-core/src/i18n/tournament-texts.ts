import { tournaments as chinese } from "./chinese/tournaments.ts";
import { tournaments as english } from "./english/tournaments.ts";
import type { Text } from "./english.ts";
import type { Language } from "./languages.ts";

export type TournamentText = typeof english;

/** They are not in `Text`, so that the browser's first page does without them. */
export const TOURNAMENT_TEXTS: Readonly<Record<Language, TournamentText>> = { en: english, "zh-CN": chinese };

export const tournamentTextIn = ({ locale }: Text) => TOURNAMENT_TEXTS[locale];
