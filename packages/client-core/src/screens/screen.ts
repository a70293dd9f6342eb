import type { PageLayer, TournamentFormLayer, TournamentLayer } from "../navigation/layers.ts";
import { runningCounts } from "./counts.ts";
import type { CustomRulesScreen } from "./custom-rules.ts";
import { type HomeScreen, homeScreen } from "./home.ts";
import type { ListScreen } from "./lists.ts";
import { type LobbyScreen, lobbyScreen } from "./lobby.ts";
import type { ManySeatsMatch } from "./many-seats-match.ts";
import { type MatchScreen, matchScreen } from "./match.ts";
import { enteringScreen, loadingScreen, type MessageScreen, passwordScreen, stoppedScreen } from "./messages.ts";
import type { OptionsScreen } from "./options.ts";
import type { AllParts, Parts } from "./parts.ts";
import type { PracticeScreen } from "./practice-screen.ts";
import { queueScreen } from "./quick-match.ts";
import type { ReplayScreen } from "./replay.ts";
import { RATE_STEP_FRAMES } from "./stats.ts";
import type { TournamentFormScreen, TournamentScreen } from "./tournament-screen.ts";

export type Screen =
  | HomeScreen
  | OptionsScreen
  | LobbyScreen
  | MatchScreen
  | ListScreen
  | ReplayScreen
  | CustomRulesScreen
  | PracticeScreen
  | TournamentScreen
  | TournamentFormScreen
  | MessageScreen;

export type TournamentPage = TournamentLayer | TournamentFormLayer;

export interface TournamentScreens {
  page(layer: TournamentPage): Screen;
  /** Gives any other screen what a tournament adds to it, or takes away. */
  adapt(screen: Screen): Screen;
}

export interface PracticeScreens {
  page(): Screen;
  /** Gives a practice game's screen its controls. */
  adapt(screen: Screen): Screen;
}

export type ScreenParts = AllParts & {
  readonly tournaments: { readonly loaded: TournamentScreens | null };
  readonly practice: { readonly loaded: PracticeScreens | null };
  readonly replayTools: { readonly loaded: { adapt(screen: ReplayScreen): ReplayScreen } | null };
};
type PageScreen = (parts: AllParts, page: PageLayer) => Screen;

/** The same as `screenOf`, for a client that loads the code for pages and for many seats on demand. */
export function screenWith(parts: ScreenParts, pageScreen: PageScreen, many?: ManySeatsMatch): Screen {
  const plain = plainScreen(parts, pageScreen, many);
  if (plain.kind === "replay") return parts.replayTools.loaded?.adapt(plain) ?? plain;
  const screen = parts.practice.loaded?.adapt(plain) ?? plain;
  return parts.tournaments.loaded?.adapt(screen) ?? screen;
}

function plainScreen(parts: ScreenParts, pageScreen: PageScreen, many?: ManySeatsMatch): Screen {
  const { status, room, game } = parts.client;
  const { page } = parts.navigation;
  if (page?.kind === "replay" && page.playback) return pageScreen(parts, page);
  if (status === "stopped")
    return parts.client.stoppedBy === "bad_password" ? passwordScreen(parts) : stoppedScreen(parts);
  if (page?.kind === "tournament" || page?.kind === "tournamentForm")
    return parts.tournaments.loaded?.page(page) ?? loadingScreen(parts);
  if (page?.kind === "practicePage") return parts.practice.loaded?.page() ?? loadingScreen(parts);
  if (page) return pageScreen(parts, page);
  if (room && game.rules) {
    const inLobby = room.phase === "lobby" || parts.navigation.has("lobby");
    return inLobby ? lobbyScreen(parts, room) : matchScreen(parts, room, game.rules, many);
  }
  if (parts.rooms.isEntering && status !== "online") return enteringScreen(parts);
  if (parts.client.queued) return queueScreen(parts);
  return homeScreen(parts);
}

/** One line for the edge of any screen: what is wrong with the connection, a notice, or a request. */
export function noticeOf(
  { client, notices, text, platform, tournaments }: Parts<"client" | "notices" | "platform" | "tournaments">,
  screen: Screen,
): string | null {
  const { status } = client;
  if (status === "stopped") return null;
  if (status === "reconnecting") return text.connection.reconnecting;
  const call = tournaments.loaded?.notice;
  if (call) return call;
  if (screen.kind === "match" && screen.request) return screen.request;
  if (notices.current) return notices.current(text);
  return status === "connecting" && platform.serverUrl !== null ? text.connection.connecting : null;
}

/** The values that change with time alone. While these stay the same, there is nothing new to draw. */
export function movingParts(parts: Parts<"client" | "navigation" | "callOuts" | "readiness">): unknown[] {
  const { client, navigation, callOuts } = parts;
  const { game } = client;
  const clock = Math.floor(game.frame / RATE_STEP_FRAMES);
  return [
    clock,
    game.prediction?.waiting,
    navigation.find("replay")?.playback?.frame,
    navigation.find("handlingBoard")?.board.view,
    callOuts.showing,
    runningCounts(parts).join(),
    game.confirmed.smallBoards,
    ...game.boards.flat(),
  ];
}
