import type { Client } from "../connection/client.ts";
import type { Text } from "../i18n/english.ts";
import type { Commands } from "../input/commands.ts";
import type { KeyEditor } from "../input/key-editor.ts";
import type { Keyboard } from "../input/keyboard.ts";
import type { Navigation } from "../navigation/navigation.ts";
import type { PracticeLoader } from "../navigation/practice-loader.ts";
import type { Records } from "../navigation/records.ts";
import type { Replays } from "../navigation/replays.ts";
import type { TournamentLoader } from "../navigation/tournament-loader.ts";
import type { Account } from "../state/account.ts";
import type { Aim } from "../state/aim.ts";
import type { Bests } from "../state/bests.ts";
import type { Chat } from "../state/chat.ts";
import type { Download } from "../state/downloads.ts";
import type { FeaturedMatch } from "../state/featured-match.ts";
import type { Notices } from "../state/notices.ts";
import type { Password } from "../state/password.ts";
import type { Platform, Shell } from "../state/platform.ts";
import type { Preferences } from "../state/preferences.ts";
import type { Readiness } from "../state/readiness.ts";
import type { Rooms } from "../state/rooms.ts";
import type { Settings } from "../state/settings.ts";
import type { StoredRecord } from "../state/store.ts";
import type { CallOuts } from "./call-outs.ts";

export interface AllParts {
  readonly client: Client;
  readonly navigation: Navigation;
  readonly records: Records;
  readonly replays: Replays;
  readonly tournaments: TournamentLoader;
  readonly practice: PracticeLoader;
  readonly rooms: Rooms;
  readonly readiness: Readiness;
  readonly aim: Aim;
  readonly account: Account;
  readonly settings: Settings;
  readonly password: Password;
  readonly bests: Bests;
  readonly setupRecord: StoredRecord;
  readonly chat: Chat;
  readonly notices: Notices;
  readonly download: Download;
  readonly featuredMatch: FeaturedMatch;
  readonly keyboard: Keyboard;
  readonly keyEditor: KeyEditor;
  readonly commands: Commands;
  readonly text: Text;
  readonly preferences: Preferences;
  readonly callOuts: CallOuts;
  readonly platform: Platform;
  readonly shell: Shell;
}

/** Every screen and view may read the text and the preferences. It names any other part: `Parts<"client" | "rooms">`. */
export type Parts<Names extends keyof AllParts = never> = Pick<AllParts, Names | "text" | "preferences">;
