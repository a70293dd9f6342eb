import { printable, type RoomMessage, type ServerMessage } from "@wellduel/protocol";
import { type Address, tournamentIn } from "./connection/addresses.ts";
import { withPassword } from "./connection/api.ts";
import { Client } from "./connection/client.ts";
import type { Text } from "./i18n/english.ts";
import { ratingText } from "./i18n/numbers.ts";
import { Commands } from "./input/commands.ts";
import { KeyEditor } from "./input/key-editor.ts";
import { Keyboard } from "./input/keyboard.ts";
import { pressInReplay } from "./input/replay-keys.ts";
import { lazyParts } from "./lazy-parts.ts";
import type { Layer } from "./navigation/layers.ts";
import { Navigation } from "./navigation/navigation.ts";
import type { PartLoader } from "./navigation/part-loader.ts";
import { Records } from "./navigation/records.ts";
import { Replays } from "./navigation/replays.ts";
import type { Practice } from "./practice/practice.ts";
import type { ReplayTools } from "./review/replay-tools.ts";
import { CallOuts } from "./screens/call-outs.ts";
import { runningCounts } from "./screens/counts.ts";
import { Account } from "./state/account.ts";
import { Aim } from "./state/aim.ts";
import { Bests } from "./state/bests.ts";
import { Chat } from "./state/chat.ts";
import { Device } from "./state/device.ts";
import { type Download, downloader } from "./state/downloads.ts";
import { FeaturedMatch } from "./state/featured-match.ts";
import { LessonRecord } from "./state/lesson-record.ts";
import { Notices } from "./state/notices.ts";
import { Password } from "./state/password.ts";
import type { Platform, Shell } from "./state/platform.ts";
import type { Preferences } from "./state/preferences.ts";
import { Readiness } from "./state/readiness.ts";
import { Rooms } from "./state/rooms.ts";
import { SettingEdits } from "./state/setting-edits.ts";
import { Settings } from "./state/settings.ts";
import { StoredRecord } from "./state/store.ts";
import type { Tournaments } from "./tournaments/tournaments.ts";

const ANNOUNCEMENT_MS = 15_000;

/** The composition root of both clients: it builds the parts, and passes each one's events to those that need them. */
export class App {
  readonly notices: Notices;
  readonly download: Download;
  readonly settings: Settings;
  readonly settingEdits: SettingEdits;
  readonly bests: Bests;
  readonly lessonRecord: LessonRecord;
  /** The set-ups of rules that are saved on this device. */
  readonly setupRecord: StoredRecord;
  readonly password: Password;
  readonly client: Client;
  readonly account: Account;
  readonly rooms: Rooms;
  readonly readiness: Readiness;
  readonly aim: Aim;
  readonly chat: Chat;
  readonly featuredMatch: FeaturedMatch;
  readonly navigation: Navigation;
  readonly records: Records;
  readonly replays: Replays;
  readonly tournaments: PartLoader<Tournaments>;
  readonly practice: PartLoader<Practice>;
  readonly replayTools: PartLoader<ReplayTools>;
  readonly commands: Commands;
  readonly keyEditor: KeyEditor;
  readonly keyboard: Keyboard;
  readonly callOuts: CallOuts;
  /** By server: the live tournaments that the player has entered. */
  readonly #entered: StoredRecord;
  #isHidden = false;
  #lastRoom: RoomMessage | null = null;
  /** As JSON. The same list again needs no drawing. */
  #lastRoomList = "";

  constructor(
    readonly platform: Platform,
    readonly shell: Shell,
  ) {
    const { clock, dial, random, serverUrl, quiet } = platform;
    const onChange = () => shell.redraw();
    const notices = new Notices(clock, onChange);
    const download = downloader(platform, notices);
    const stored = (name: string) =>
      new StoredRecord(platform.store, name, (trouble) => notices.show((text) => text.device[trouble](name)));
    const settings = new Settings(platform, stored("preferences"), (controls) => this.#settingsChanged(controls));
    this.bests = new Bests(stored("bests"));
    this.lessonRecord = new LessonRecord(stored("lesson"), this.bests);
    this.settingEdits = new SettingEdits(clock, onChange);
    this.setupRecord = stored("setups");
    const password = new Password(platform, stored("passwords"));

    const api = withPassword(platform, () => password.value);
    const device = new Device(platform, stored("devices"));
    const greeting = () => ({ name: this.account.name, password: password.value, device: device.secret });
    const client = new Client({
      clock,
      dial,
      random,
      greeting: () => ({ ...greeting(), secret: this.account.secret, quiet, ...this.#controls }),
      beforeSitting: () => this.account.claimOnce(),
      mayQueue: () => this.account.mayQueue,
      onProfileDeleted: () => this.account.profileDeleted(),
      onChange: (message) => (message?.type === "state" ? this.#boardsChanged() : this.#receive(message)),
      onResultAfterLeaving: (room) => this.#tellResultAfterLeaving(room),
    });
    const account = new Account({
      client,
      settings,
      notices,
      platform,
      device,
      text: () => this.text,
      record: stored("profiles"),
    });
    const rooms = new Rooms({
      client,
      settings,
      notices,
      platform,
      roomAt: (path) => this.#roomAt(path),
      onEntering: onChange,
      beforeLeaving: () => this.#keepScoreSoFar(),
      onLeft: () => this.#receive(null),
    });
    const isEnabled = () => serverUrl !== null && settings.preferences.chat && !quiet;
    const send = (text: string) => client.send({ type: "chat", text });
    const chat = new Chat({ client, notices, device, clock, isEnabled, send, onChange });
    const isBusy = () => this.#isHidden || navigation.top !== undefined;
    this.readiness = new Readiness({ client, clock, isBusy, onChange });
    const quietGreeting = () => ({ ...greeting(), quiet: true });
    this.featuredMatch = new FeaturedMatch({ clock, dial, random, greeting: quietGreeting, onChange });

    const navigation = new Navigation({
      client,
      isEntering: () => rooms.isEntering,
      leaveRoom: () => rooms.leave(),
      quit: () => shell.quit?.(),
      onChange: (layers) => this.#layersChanged(layers),
    });
    this.records = new Records({ clock, api, navigation, account, notices, download, onChange });
    const sharedUrl = () => serverUrl && (client.lanUrl ?? serverUrl);
    const { codeIsMissing } = shell;
    const replays = new Replays({ api, navigation, notices, download, platform, codeIsMissing, sharedUrl });
    this.#entered = stored("tournaments");
    const lazy = lazyParts(this, { api, device, record: this.#entered });
    this.practice = lazy.practice;
    this.replayTools = lazy.replayTools;
    this.tournaments = lazy.tournaments;

    this.aim = new Aim(client, onChange);
    const commands = new Commands({
      client,
      navigation,
      settings,
      chat,
      aim: this.aim,
      practice: this.practice,
      hasSound: shell.kind === "browser",
    });
    const keyEditor = new KeyEditor(navigation, settings);
    this.keyboard = new Keyboard({
      client,
      navigation,
      settings,
      commands,
      keyEditor,
      clock,
      onChange,
      pressInReplay: (code) =>
        replays.playback &&
        (this.replayTools.loaded?.press(code) ?? pressInReplay(code, replays.playback, replays, notices)),
    });
    this.callOuts = new CallOuts(clock);
    this.notices = notices;
    this.download = download;
    this.settings = settings;
    this.password = password;
    this.client = client;
    this.account = account;
    this.rooms = rooms;
    this.chat = chat;
    this.navigation = navigation;
    this.replays = replays;
    this.commands = commands;
    this.keyEditor = keyEditor;
  }

  get text(): Text {
    return this.shell.textIn(this.settings.language);
  }

  get preferences(): Preferences {
    return this.settings.preferences;
  }

  /** While this is true, the shell calls `tick` on every frame of its display. */
  get isAnimating(): boolean {
    const { room, matchIsOn } = this.client;
    const isPlaying = (matchIsOn && !room?.paused) || this.replays.playback?.isPlaying === true;
    return isPlaying || this.navigation.has("handlingBoard") || runningCounts(this).length > 0;
  }

  start(address: Omit<Address, "serverUrl">): void {
    if (address.match) this.replays.open(address.match);
    const tournament = tournamentIn(address);
    if (tournament) this.navigation.openTournament(tournament);
    this.rooms.enterAt(tournament ? { ...address, code: null } : address);
    const entered = this.#entered.read()[this.platform.serverUrl ?? ""];
    if (Array.isArray(entered) && entered.length > 0) this.tournaments.load();
    this.client.start();
  }

  /** A seat in a match is kept, to be reclaimed. Any other is given up, unless the player was cut off. */
  stop({ wasCutOff = false } = {}): void {
    this.#keepScoreSoFar();
    this.readiness.stopCount();
    this.practice.stop();
    this.replayTools.stop();
    if (!this.client.isPlaying && !wasCutOff) this.rooms.leave();
    this.client.stop();
    this.featuredMatch.chooseFrom([]);
    this.notices.clear();
    this.settingEdits.clear();
    this.rooms.stopPolling();
    this.tournaments.stop();
  }

  tick(): void {
    this.client.game.tick();
    this.replays.playback?.tick();
    this.navigation.find("handlingBoard")?.board.tick();
  }

  /** A hidden client draws no frames, so it pauses if it may. Otherwise the server's clock drives its board, with no echo. */
  setHidden(isHidden: boolean): void {
    if (isHidden === this.#isHidden) return;
    this.keyboard.releaseAll();
    this.#isHidden = isHidden;
    this.#keepScoreSoFar();
    if (isHidden) this.client.pauseIfAlone();
    this.client.send({ type: "controls", ...this.#controls });
  }

  /** @deprecated Use `shell.redraw`. */
  readonly changed = () => this.shell.redraw();
  /** @deprecated Use `rooms.enter`. */
  readonly enter: Rooms["enter"] = (entry) => this.rooms.enter(entry);
  /** @deprecated Use `rooms.leave`. */
  readonly leave = () => this.rooms.leave();
  /** @deprecated Use `notices.show`. */
  readonly notify: Notices["show"] = (notice, shownMs) => this.notices.show(notice, shownMs);
  /** @deprecated Use `notices.showError`. */
  readonly report = (error: unknown) => this.notices.showError(error);
  /** @deprecated Use `settings.update`. */
  readonly prefer: Settings["update"] = (change) => this.settings.update(change);
  /** @deprecated Use `account.rename`. */
  readonly rename: Account["rename"] = (whose, typed) => this.account.rename(whose, typed);
  /** @deprecated Use `download`. */
  readonly saveFile: Download = (name, bytes) => this.download(name, bytes);
  /** @deprecated Use `navigation.open` and `navigation.close`. */
  readonly show = (kind: "confirmQuit" | "lobby" | null) =>
    kind ? this.navigation.open({ kind }) : this.navigation.close("confirmQuit", "lobby");

  get #controls() {
    return { echo: this.preferences.echo && !this.#isHidden, handling: this.settings.handling };
  }

  /** The code for links loads on demand, to keep the first page small. */
  #roomAt(path: string) {
    return import("./custom-rules/setup-link.ts").then(
      ({ roomFromPath }) => roomFromPath(path),
      () => ({ mistake: (text: Text) => text.connection.partMissing }),
    );
  }

  #settingsChanged(controlsChanged: boolean): void {
    // Where the server stores the settings, as it does for ssh, it stores them with a profile.
    if (this.platform.secret) this.account.claimOnce();
    if (controlsChanged) this.client.send({ type: "controls", ...this.#controls });
    this.shell.redraw();
  }

  #layersChanged(layers: readonly Layer[]): void {
    this.keyboard.releaseAll();
    if (layers.some(({ kind }) => kind === "chat")) this.chat.markRead();
    if (layers.some(({ kind }) => kind === "replay")) this.callOuts.clear();
    this.tournaments.reconcile();
    this.practice.reconcile();
    this.replayTools.reconcile();
    this.shell.redraw();
  }

  /** A state can come with every frame, and changes nothing but the boards. */
  #boardsChanged(): void {
    this.aim.follow();
    this.practice.loaded?.reconcile();
    this.shell.redraw();
  }

  /** Null stands for a change that came with no message: a lost connection, or leaving a room. */
  #receive(message: ServerMessage | null): void {
    const { client, rooms, records } = this;
    if (message?.type === "welcome") rooms.pollList(() => !this.#isHidden);
    if (message === null) this.#keepScoreSoFar();
    this.account.receive(message);
    if (message?.type === "welcome") rooms.welcomed();
    this.chat.receive(message);
    this.lessonRecord.receive(message);
    if (message === null || message.type === "error") this.settingEdits.clear();
    records.followOwnProfile();
    if (message?.type === "notice") this.notices.show(() => printable(message.text), ANNOUNCEMENT_MS);
    const isHandled = message && this.tournaments.loaded?.receive(message);
    if (message?.type === "error" && !isHandled) rooms.handleError(message, this.#lastRoom);
    if (client.room !== this.#lastRoom) this.#roomChanged(client.room, this.#lastRoom);
    this.tournaments.reconcile();
    this.practice.reconcile();
    const roomList = message?.type === "rooms" ? JSON.stringify(message.rooms) : null;
    if (message?.type !== "ping" && roomList !== this.#lastRoomList) this.shell.redraw();
    this.#lastRoomList = roomList ?? this.#lastRoomList;
  }

  #roomChanged(room: RoomMessage | null, before: RoomMessage | null): void {
    this.#lastRoom = room;
    const isNewRoom = room?.code !== before?.code;
    if (isNewRoom) this.chat.clear();
    this.navigation.roomChanged(room, before);
    this.readiness.roomChanged(room, before);
    this.aim.roomChanged(room, before);
    this.rooms.announceRole(room, before);
    // The host may have seated one who had no need of a profile until now.
    if (!isNewRoom && room?.token && !before?.token) this.account.claimOnce();
    if (this.#isHidden) this.client.pauseIfAlone();
    if (isNewRoom || room?.phase !== before?.phase) this.callOuts.clear();
    if (isNewRoom || room?.token !== before?.token) {
      this.keyboard.releaseAll();
      this.rooms.saveSeat(room);
    }
    if (room?.result && room.token && room.seats.length === 1) this.bests.consider(room, room.result);
  }

  /** Whenever the player may be about to go without hearing a solo game's result. */
  #keepScoreSoFar(): void {
    const { room, game } = this.client;
    if (room?.token && room.seats.length === 1 && !room.result)
      this.bests.considerScoreSoFar(room, game.confirmed.boards[0]?.score ?? 0);
  }

  #tellResultAfterLeaving(room: RoomMessage): void {
    const { result, you, seats } = room;
    const rating = result?.players[you[0] ?? 0]?.rating;
    const best = result && seats.length === 1 ? this.bests.consider(room, result) : null;
    if (rating) this.notices.show((text) => text.result.leftRated(ratingText(rating)), ANNOUNCEMENT_MS);
    else if (best !== null) this.notices.show((text) => text.result.newBest);
  }
}
