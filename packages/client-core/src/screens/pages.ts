import type { PageLayer } from "../navigation/layers.ts";
import { customRulesScreen } from "./custom-rules.ts";
import { listScreen } from "./lists.ts";
import { loadingScreen } from "./messages.ts";
import { optionsScreen } from "./options.ts";
import type { AllParts } from "./parts.ts";
import { replayScreen } from "./replay.ts";
import { roomDraft } from "./rule-changes.ts";
import type { Screen } from "./screen.ts";
import { tournamentListScreen } from "./tournament-list.ts";

/** The screens that open over the title screen or a room. */
export function pageScreen(parts: AllParts, page: PageLayer): Screen {
  if (page.kind === "replay") return page.playback ? replayScreen(parts, page.playback) : loadingScreen(parts);
  if (page.kind === "options") return optionsScreen(parts, page.tab);
  if (page.kind === "tournaments") return tournamentListScreen(parts, page);
  // `screenWith` draws these itself, once their code has come.
  if (page.kind === "tournament" || page.kind === "tournamentForm" || page.kind === "practicePage")
    return loadingScreen(parts);
  if (page.kind !== "customRules") return listScreen(parts, page);
  const { room } = parts.client;
  const draft = page.draft ?? (room && roomDraft(parts, room));
  return draft ? customRulesScreen(parts, page, draft) : loadingScreen(parts);
}
