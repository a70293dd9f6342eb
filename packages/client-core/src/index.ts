import { openRoute, routeOf } from "./navigation/routes.ts";
import { ConfirmedState } from "./prediction/confirmed-state.ts";
import { announcementOf, boardEvents, roomEvent } from "./screens/events.ts";

export { KEYS, type Key, VISIBLE_ROWS, WIDTH } from "@wellduel/engine";
export { charactersOf, FRAME_MS, printable, readBounded, systemClock } from "@wellduel/protocol";
export type * from "./analysis/analyst.ts";
export { analystOver } from "./analysis/channel-analyst.ts";
export type { AnalysisReply, AnalysisRequest, OpenChannel } from "./analysis/messages.ts";
export { App } from "./app.ts";
export { type Address, inviteUrl, parseAddress, socketUrl, tournamentIn } from "./connection/addresses.ts";
export { fetchBytes, withPassword } from "./connection/api.ts";
export { Client, type ClientSetup, type Entry } from "./connection/client.ts";
export type { Dial } from "./connection/connection.ts";
export { english, type Text } from "./i18n/english.ts";
export { type Language, languageOf } from "./i18n/languages.ts";
export { modeText } from "./i18n/names.ts";
export { stopwatchText } from "./i18n/numbers.ts";
export type { KeyLabels } from "./input/key-names.ts";
export { CHARACTER_KEYS } from "./input/key-names.ts";
export type { TournamentTab } from "./navigation/layers.ts";
export type { RouteParts } from "./navigation/routes.ts";
export { isStillOpen, openFirstRoute, openRoute, routeOf, visit } from "./navigation/routes.ts";
export { ConfirmedState } from "./prediction/confirmed-state.ts";
export { KeyBatch } from "./prediction/key-batch.ts";
export { type Block, type BoardPicture, type Figure, sampleBlocks } from "./screens/board-picture.ts";
export type { Chart, ChartPoint, ChartSeries } from "./screens/chart.ts";
export type { ChatBox } from "./screens/chat.ts";
export { type Action, type Binding, type Choice, type Control, choice, type Field } from "./screens/controls.ts";
export type { CustomRulesScreen } from "./screens/custom-rules.ts";
export { type Dialog, type Standings, verdict } from "./screens/dialogs.ts";
export {
  announcementOf,
  type BoardEvent,
  boardEvents,
  type RoomEvent,
  roomEvent,
  titleOf,
} from "./screens/events.ts";
export type { BoardField, SmallPanel } from "./screens/field.ts";
export type { HomeScreen } from "./screens/home.ts";
export type { Invite } from "./screens/invite.ts";
export type { KeyHint } from "./screens/key-help.ts";
export type { ListScreen } from "./screens/lists.ts";
export type { LobbyScreen, RuleDifferences, SeatCard } from "./screens/lobby.ts";
export type { MatchScreen } from "./screens/match.ts";
export { loadingScreen } from "./screens/messages.ts";
export type { OptionsScreen } from "./screens/options.ts";
export type { Panel } from "./screens/panel.ts";
export type { Parts } from "./screens/parts.ts";
export type { PersonRow } from "./screens/people.ts";
export type * from "./screens/practice-screen.ts";
export type { ReplayScreen } from "./screens/replay.ts";
export type { Comparison, Diagram, ReviewPane } from "./screens/review-pane.ts";
export type { RuleRow, TableField } from "./screens/rule-rows.ts";
export { movingParts, noticeOf, type Screen, screenWith } from "./screens/screen.ts";
export { screenOf } from "./screens/screen-of.ts";
export type { Setups } from "./screens/setups.ts";
export { hexColour, type Skin } from "./screens/skins.ts";
export type { Team } from "./screens/teams.ts";
export type {
  Bracket,
  BracketRound,
  BracketSection,
  EntrantRow,
  EntrantTable,
  PairingCard,
  PairingSide,
  PodiumStep,
  TournamentFormScreen,
  TournamentScreen,
} from "./screens/tournament-screen.ts";
export { WORDMARK } from "./screens/wordmark.ts";
export { mergeRecord } from "./state/merge-record.ts";
export type { HeldSeat, Platform, ReadFile, SeatMemory, Shell } from "./state/platform.ts";
export type { Playback } from "./state/playback.ts";
export {
  DEFAULT_PREFERENCES,
  isRecord,
  MOST_RECENT_SERVERS,
  type Preferences,
  readPreferences,
} from "./state/preferences.ts";
export type { Store } from "./state/store.ts";

/** @deprecated Use `routeOf`. */
export const placeOf = routeOf;
/** @deprecated Use `openRoute`. */
export const openOver = openRoute;
/** @deprecated Use `ConfirmedState`. */
export const Mirror = ConfirmedState;
/** @deprecated Use `boardEvents`. */
export const boardMoments = boardEvents;
/** @deprecated Use `roomEvent`. */
export const roomMoment = roomEvent;
/** @deprecated Use `announcementOf`. */
export const boardNews = announcementOf;
