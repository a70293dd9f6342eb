import type { Handling } from "@wellduel/engine";
import {
  type Cancel,
  cleanName,
  printable,
  Refusal,
  type RoomMessage,
  type ServerMessage,
  type ServerMessageOf,
} from "@wellduel/protocol";
import type { Address } from "./connection/addresses.ts";
import { Client, type Entry } from "./connection/client.ts";
import type { Text } from "./i18n/english.ts";
import { errorText, type Language, languageOf } from "./i18n/languages.ts";
import { Commands } from "./input/commands.ts";
import { Options } from "./input/key-editor.ts";
import { Keyboard } from "./input/keyboard.ts";
import { Archive } from "./navigation/records.ts";
import { CallOuts } from "./screens/call-outs.ts";
import { Account } from "./state/account.ts";
import { Bests } from "./state/bests.ts";
import { Chat } from "./state/chat.ts";
import { FeaturedMatch } from "./state/featured-match.ts";
import { Password, withPassword } from "./state/password.ts";
import type { Platform } from "./state/platform.ts";
import { type Preferences, readPreferences } from "./state/preferences.ts";
import { StoredRecord, type StoreTrouble } from "./state/store.ts";

const NOTICE_MS = 6000;
const ANNOUNCEMENT_MS = 15_000;
const ROOM_LIST_MS = 2000;

/** Wording is chosen when it is shown, so that it follows a change of language. */
type Wording = (text: Text) => string;

/** What the player has opened over whatever the server's state would show. */
type Overlay = "confirmQuit" | "lobby";

interface Host {
  readonly kind: "browser" | "terminal";
  textIn(language: Language): Text;
  /** Something may look different. Many calls should become one drawing. */
  redraw(): void;
  /** Where the program can be left at all. */
  readonly quit?: () => void;
  /** Where the program can go to another server. It is given an address as it was typed. */
  readonly connect?: ((pasted: string) => void) | undefined;
  /** A part of the program that is fetched on demand did not come. */
  readonly codeIsMissing?: () => void;
}

/** The state behind both clients' screens, and the things that a player can do to it. */
export class App {
  readonly client: Client;
  readonly commands = new Commands(this);
  readonly keyboard = new Keyboard(this);
  readonly callOuts: CallOuts;
  readonly bests: Bests;
  readonly account: Account;
  readonly password: Password;
  /** The server's HTTP API. */
  readonly api: Pick<Platform, "request">;
  readonly archive = new Archive(this);
  readonly options = new Options(this);
  readonly conversation = new Chat(this);
  readonly featuredMatch = new FeaturedMatch(this);
  preferences: Preferences;
  overlay: Overlay | null = null;
  notice: Wording | null = null;
  /** Whether the keyboard tells when a key is let go. */
  hasReleases = true;
  /** What this keyboard's layout writes on the keys at each place, where that is known. */
  keyLabels: Pick<ReadonlyMap<string, string>, "get"> = new Map();
  readonly #deviceLanguage: Language;
  readonly #stored: StoredRecord;
  #hidden = false;
  /** The last list of rooms, as text. The same one again is nothing to draw. */
  #listing = "";
  /** An invite's room: if one way in is refused, the next is tried. */
  #invitedTo: Address["code"] = null;
  #cancelNotice: Cancel | null = null;
  #cancelListing: Cancel | null = null;
  #lastRoom: RoomMessage | null = null;

  constructor(
    readonly platform: Platform,
    readonly host: Host,
  ) {
    const { clock, dial, random, store } = platform;
    this.#deviceLanguage = languageOf(platform.locales);
    const onTrouble = (trouble: StoreTrouble, name: string) => this.notify((text) => text.device[trouble](name));
    this.#stored = new StoredRecord(store, "preferences", onTrouble);
    this.bests = new Bests(new StoredRecord(store, "bests", onTrouble));
    this.preferences = readPreferences({
      ...this.#stored.read(),
      ...(platform.name && { name: platform.name }),
    }).values;
    this.callOuts = new CallOuts(clock);
    this.account = new Account(this, new StoredRecord(store, "profiles", onTrouble));
    this.password = new Password(platform, new StoredRecord(store, "passwords", onTrouble));
    this.api = withPassword(platform, () => this.password.value);
    const greeting = () => ({
      name: this.name,
      secret: this.account.secret,
      password: this.password.value,
      quiet: platform.quiet,
      ...this.#controls(),
    });
    this.client = new Client({
      clock,
      dial,
      random,
      greeting,
      beforeSitting: () => this.account.claimOnce(),
      onChange: (message) => this.#follow(message),
    });
  }

  get language(): Language {
    return this.preferences.language ?? this.#deviceLanguage;
  }

  get text(): Text {
    return this.host.textIn(this.language);
  }

  get name(): string {
    return this.client.profile?.name ?? this.preferences.name ?? this.text.playerName(this.account.number);
  }

  /** While this holds, the host calls `tick` and draws on every frame of its display. */
  get isAnimating(): boolean {
    const { room } = this.client;
    const standsStill = room?.paused && room.seats.every((seat) => seat?.connected);
    return (this.matchIsOn && !standsStill) || this.archive.playback?.isPlaying === true || this.options.trial !== null;
  }

  get matchIsOn(): boolean {
    const phase = this.client.room?.phase;
    return this.client.status !== "stopped" && (phase === "countdown" || phase === "playing");
  }

  get isPlaying(): boolean {
    return this.matchIsOn && this.client.room?.token !== undefined;
  }

  get takesGameKeys(): boolean {
    if (this.options.tab) return this.options.trial !== null;
    return this.isPlaying && !this.client.room?.paused && this.overlay === null && !this.conversation.isOpen;
  }

  get handling(): Handling {
    const { das, arr, soft } = this.preferences;
    return { das, arr, soft };
  }

  start({ code, watch, match }: Omit<Address, "serverUrl">): void {
    if (match) this.archive.openReplay(match);
    const held = watch || match ? null : this.platform.seatMemory.load();
    if (held && (code === null || code === held.code)) {
      this.#invitedTo = code;
      this.client.enter({ type: "resume", token: held.token });
    } else if (code !== null) {
      this.enter({ type: watch ? "watch" : "join", code });
    }
    this.client.start();
  }

  /** A seat in a match is kept, to be reclaimed. Any other is given up, unless the player was cut off. */
  stop({ wasCutOff = false } = {}): void {
    if (!this.isPlaying && !wasCutOff) this.leave();
    this.client.stop();
    this.featuredMatch.follow([]);
    this.#cancelNotice?.();
    this.#cancelListing?.();
  }

  tick(): void {
    this.client.game.tick();
    this.archive.playback?.tick();
    this.options.trial?.tick();
  }

  changed(): void {
    this.host.redraw();
  }

  enter(entry: Entry): void {
    this.#invitedTo = entry.type === "join" ? entry.code : null;
    this.notice = null;
    this.client.enter(entry);
    this.changed();
  }

  leave(): void {
    this.client.leave();
    this.client.send({ type: "list" });
    this.#follow(null);
  }

  show(overlay: Overlay | null): void {
    this.keyboard.releaseAll();
    this.overlay = overlay;
    this.changed();
  }

  notify(wording: Wording, shownMs = NOTICE_MS): void {
    this.notice = wording;
    this.#cancelNotice?.();
    this.#cancelNotice = this.platform.clock.after(shownMs, () => {
      // A client that has stopped for good keeps saying why.
      if (this.client.status !== "stopped") this.notice = null;
      this.changed();
    });
    this.changed();
  }

  prefer(change: Partial<Preferences>): void {
    const before = JSON.stringify(this.#controls());
    this.preferences = { ...this.preferences, ...change };
    this.#stored.update(change);
    // Where the server keeps the settings, it keeps them with a profile.
    if (this.platform.secret) this.account.claimOnce();
    if (JSON.stringify(this.#controls()) !== before) this.client.send({ type: "controls", ...this.#controls() });
    this.changed();
  }

  rename(whose: "name" | "partner", typed: string): void {
    try {
      const name = cleanName(typed);
      this.prefer({ [whose]: name });
      this.client.send({ type: "rename", name, seat: whose === "partner" ? 1 : undefined });
      if (whose === "name") this.account.claimOnce();
    } catch (error) {
      this.report(error);
    }
  }

  saveFile(name: string, bytes: Uint8Array): void {
    try {
      const savedAs = this.platform.saveFile(name, bytes);
      this.notify((text) => text.replay.saved(savedAs));
    } catch {
      this.notify((text) => text.replay.notSaved);
    }
  }

  /** Shows a refusal in the player's language. Anything else is a request that got no answer. */
  report(error: unknown): void {
    this.notify((text) => (error instanceof Refusal ? errorText(text, error) : text.records.unreachable));
  }

  /** A page that nobody sees draws no frames, so it lets the server's clock drive its board. */
  setHidden(hidden: boolean): void {
    if (hidden === this.#hidden) return;
    this.keyboard.releaseAll();
    this.#hidden = hidden;
    this.client.send({ type: "controls", ...this.#controls() });
  }

  #controls() {
    return { echo: this.preferences.echo && !this.#hidden, handling: this.handling };
  }

  #follow(message: ServerMessage | null): void {
    if (message?.type === "welcome") this.#keepListing();
    this.account.follow(message);
    this.conversation.follow(message);
    if (message?.type === "notice") this.notify(() => printable(message.text), ANNOUNCEMENT_MS);
    if (message?.type === "error") this.#refused(message);
    if (this.client.room !== this.#lastRoom) this.#followRoom(this.client.room, this.#lastRoom);
    const listing = message?.type === "rooms" ? JSON.stringify(message.rooms) : null;
    if (message?.type !== "ping" && (listing === null || listing !== this.#listing)) this.changed();
    this.#listing = listing ?? this.#listing;
  }

  #followRoom(room: RoomMessage | null, before: RoomMessage | null): void {
    this.#lastRoom = room;
    const moved = room?.code !== before?.code;
    if (this.isPlaying) this.archive.closeAll();
    if (this.isPlaying && !room?.paused && this.options.tab) this.options.show(null);
    if (moved) this.conversation.forget();
    if (this.isPlaying && room?.phase === "countdown" && before?.phase !== "countdown")
      this.conversation.setOpen(false);
    const stillAsking = this.overlay === "confirmQuit" && this.isPlaying;
    if (moved || (room?.phase !== before?.phase && !stillAsking)) this.overlay = null;
    this.commands.roomChanged();
    if (moved || room?.phase !== before?.phase) this.callOuts.forget();
    if (moved || room?.token !== before?.token) {
      this.keyboard.releaseAll();
      this.platform.seatMemory.save(room?.token ? { code: room.code, token: room.token } : null);
    }
    if (room?.result && room.token && room.seats.length === 1) this.bests.consider(room, room.result);
  }

  #refused(error: ServerMessageOf<"error">): void {
    const code = this.#invitedTo;
    if (["bad_token", "replaced", "kicked", "banned"].includes(error.code)) this.platform.seatMemory.save(null);
    if (error.code === "bad_token") {
      // The room may still be there: to sit in again, or to show how the match ended.
      const last = this.#lastRoom;
      const back = last?.code ?? code;
      if (back !== null) this.enter({ type: last && last.phase !== "lobby" ? "watch" : "join", code: back });
      if (last && last.phase !== "lobby") this.notify((text) => text.connection.seatLost);
    } else if (error.code === "room_full" && code !== null && !this.client.room) {
      this.enter({ type: "watch", code });
      this.notify((text) => text.connection.watchingInstead);
    } else {
      this.notify((text) => errorText(text, error));
    }
  }

  #keepListing(): void {
    this.#cancelListing?.();
    if (this.platform.serverUrl === null) return;
    if (!this.client.room && !this.#hidden) this.client.send({ type: "list" });
    this.#cancelListing = this.platform.clock.after(ROOM_LIST_MS, () => this.#keepListing());
  }
}
