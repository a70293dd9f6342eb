import type { PageLayer } from "../navigation/layers.ts";
import { customRulesScreen } from "./custom-rules.ts";
import { listScreen } from "./lists.ts";
import { loadingScreen } from "./messages.ts";
import { optionsScreen } from "./options.ts";
import type { AllParts } from "./parts.ts";
import { replayScreen } from "./replay.ts";
import type { Screen } from "./screen.ts";

/** The screens that open over the title screen or a room. */
export function pageScreen(parts: AllParts, page: PageLayer): Screen {
  if (page.kind === "replay") return page.playback ? replayScreen(parts, page.playback) : loadingScreen(parts);
  if (page.kind === "options") return optionsScreen(parts, page.tab);
  const { room } = parts.client;
  if (page.kind === "customRules") return room ? customRulesScreen(parts, room, page.tab) : loadingScreen(parts);
  if (page.kind === "tournament" || page.kind === "tournamentForm" || page.kind === "tournaments")
    return loadingScreen(parts);
  return listScreen(parts, page);
}
