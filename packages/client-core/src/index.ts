export { KEYS, type Key, VISIBLE_ROWS, WIDTH } from "@wellduel/engine";
export { charactersOf, FRAME_MS, printable, readBounded, systemClock } from "@wellduel/protocol";
export { App } from "./app.ts";
export { fetchBytes } from "./archive/api.ts";
export type { Playback } from "./archive/playback.ts";
export { withPassword } from "./device/password.ts";
export {
  DEFAULT_PREFERENCES,
  isRecord,
  MOST_RECENT_SERVERS,
  type Preferences,
  readPreferences,
} from "./device/preferences.ts";
export type { Store } from "./device/store.ts";
export { KeyBatch } from "./echo/key-batch.ts";
export { CHARACTER_KEYS } from "./input/key-names.ts";
export { type Address, inviteUrl, parseAddress, socketUrl } from "./net/addresses.ts";
export { Client, type ClientSetup, type Entry } from "./net/client.ts";
export type { Dial } from "./net/connection.ts";
export { Mirror } from "./net/mirror.ts";
export { openOver, placeOf, visit } from "./places.ts";
export type { HeldSeat, Platform, SeatMemory } from "./platform.ts";
export { type Block, type BoardPicture, type Figure, sampleBlocks } from "./screens/board-picture.ts";
export type { ChatBox } from "./screens/chat.ts";
export type { Action, Binding, Choice, Control, Field } from "./screens/controls.ts";
export { type Dialog, verdict } from "./screens/dialogs.ts";
export type { HomeScreen } from "./screens/home.ts";
export type { KeyHint } from "./screens/key-help.ts";
export type { ListScreen } from "./screens/lists.ts";
export type { LobbyScreen, SeatCard } from "./screens/lobby.ts";
export type { Look } from "./screens/looks.ts";
export type { MatchScreen } from "./screens/match.ts";
export { type BoardMoment, boardMoments, boardNews, type RoomMoment, roomMoment, titleOf } from "./screens/moments.ts";
export type { OptionsScreen } from "./screens/options.ts";
export type { Panel } from "./screens/panel.ts";
export type { ReplayScreen } from "./screens/replay.ts";
export { movingParts, noticeOf, type Screen, screenOf } from "./screens/screen.ts";
export { WORDMARK } from "./screens/wordmark.ts";
export { english, type Text } from "./text/english.ts";
export type { Language } from "./text/languages.ts";
export { stopwatchText } from "./text/numbers.ts";
