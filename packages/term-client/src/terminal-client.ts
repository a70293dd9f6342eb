import {
  type Address,
  App,
  english,
  FRAME_MS,
  loadingScreen,
  movingParts,
  type Platform,
  type Screen,
  screenOf,
} from "@wellduel/client-core";
import { TEXTS } from "@wellduel/client-core/texts";
import type { Cancel } from "@wellduel/protocol";
import { GameKeys } from "./input/game-keys.ts";
import { type KeyEvent, KeyParser, type TerminalEvent } from "./input/key-parser.ts";
import { layoutOf } from "./input/layout.ts";
import { LobbyExtras } from "./input/lobby-extras.ts";
import { Menu } from "./input/menu.ts";
import { pressInEditor } from "./input/rules-editor-keys.ts";
import { Capabilities } from "./output/capabilities.ts";
import type { ColourDepth } from "./output/colours.ts";
import { Display } from "./output/display.ts";
import type { TournamentPages } from "./tournaments/tournament-pages.ts";
import { draw } from "./views/draw.ts";

/** How long the rest of a sequence may take to follow its Escape. */
const ESCAPE_MS = 50;
/** Without prediction, nothing but a countdown or a call-out changes between two messages. */
const SLOW_TICK_MS = 100;
/** A larger window waits longer between drawings, in proportion. */
const CELLS_IN_A_GAP = 10_000;
const WHOLE_DRAWING_GAPS = 5;
export const LARGEST_WINDOW = { columns: 400, rows: 120 };

/** The terminal that a client draws on. It must be in raw mode while the client is active. */
export interface Terminal {
  readonly columns: number;
  readonly rows: number;
  readonly depth: ColourDepth;
  /** False where its locale names another encoding. */
  readonly mayBeUtf8?: boolean;
  /** True while earlier output is still unsent, which suspends drawing. Call `redraw` once it has drained. */
  readonly isBehind?: boolean;
  /** For a process that serves many terminals: the least time between drawings. A full redraw waits longer. */
  readonly leastGapMs?: number;
  /** For a process that serves many terminals: runs a drawing now or later. A newer one may replace it. */
  schedule?(drawing: () => void): void;
  write(text: string): void;
  /** The player asked to leave, with Esc or Ctrl-C. */
  quit(): void;
  /** The player pressed Ctrl-Z. */
  suspend?(): void;
  /** The player asked for another server. */
  connect?(pasted: string): void;
  /** The terminal has answered `askForStatus`. */
  answered?(): void;
  /** Receives an error from an asynchronous drawing. By default it is left uncaught. */
  failed?(error: unknown): void;
}

/** The game on one terminal. It uses no global state, so one process can run many. */
export class TerminalClient {
  readonly app: App;
  readonly capabilities: Capabilities;
  readonly #display: Display;
  readonly #parser = new KeyParser();
  readonly #menu = new Menu((min, max, hint) => this.app.notices.show((text) => hint ?? text.typeNumber(min, max)));
  readonly #gameKeys: GameKeys;
  readonly #extras: LobbyExtras;
  #tournamentPages: TournamentPages | "loading" | null = null;
  #lastUsedInEditor: string | undefined;
  #cancelEscape: Cancel | null = null;
  #cancelTick: Cancel | null = null;
  #cancelThrottle: Cancel | null = null;
  #nextDrawMs = 0;
  #drawIsQueued = false;
  #drawn: readonly unknown[] = [];

  constructor(
    private readonly terminal: Terminal,
    platform: Platform,
  ) {
    this.#display = new Display((text) => terminal.write(text));
    this.capabilities = new Capabilities(terminal.depth, terminal.mayBeUtf8 ?? true);
    this.app = new App(platform, {
      kind: "terminal",
      // A language that the terminal cannot draw would be nothing but question marks.
      textIn: (language) =>
        this.capabilities.schemeFor(this.app.preferences).glyphSet === "ascii" ? english : TEXTS[language],
      redraw: () => this.redraw(),
      quit: () => terminal.quit(),
      connect: terminal.connect,
      copy: async (text) => {
        this.#display.copy(text);
        return true;
      },
      called: () => this.#display.ring(),
    });
    this.app.keyboard.hasReleases = false;
    this.#gameKeys = new GameKeys(this.app, this.#display);
    this.#extras = new LobbyExtras(this.app, (text) => this.#display.copy(text));
  }

  start(address: Omit<Address, "serverUrl">): void {
    this.app.start(address);
    this.resume();
  }

  /** Restores the terminal first, so that it is restored even if the rest fails. */
  stop(how?: Parameters<App["stop"]>[0]): void {
    this.#display.restore();
    this.#cancelEscape?.();
    this.#cancelTick?.();
    this.#cancelThrottle?.();
    this.app.stop(how);
  }

  /** Restores the terminal until `resume`. */
  suspend(): void {
    this.#display.restore();
    this.app.client.pauseIfAlone();
    this.app.setHidden(true);
  }

  /** Also after a resize: draws the whole screen anew. */
  resume(): void {
    this.#display.activate(this.terminal.mayBeUtf8 !== false && this.app.preferences.ascii !== "on");
    this.app.setHidden(false);
    this.#draw();
  }

  /** Any number of calls in one step become one drawing. */
  redraw(): void {
    if (this.#drawIsQueued) return;
    this.#drawIsQueued = true;
    Promise.resolve()
      .then(() => this.#drawIsQueued && this.#draw())
      .catch(this.terminal.failed);
  }

  askForStatus(): void {
    this.#display.askForStatus();
  }

  feed(bytes: Uint8Array): void {
    this.#cancelEscape?.();
    this.#handle(this.#parser.feed(bytes));
    if (!this.#parser.isUndecided || !this.#display.isActive) return;
    this.#cancelEscape = this.app.platform.clock.after(ESCAPE_MS, () => this.#handle(this.#parser.decide()));
  }

  #handle(events: readonly TerminalEvent[]): void {
    for (const event of events) {
      if (!this.#display.isActive) return;
      if (event.kind === "key") this.#key(event);
      else if (event.kind === "cursor") this.capabilities.cursorIsAt(event.column);
      else if (event.kind === "background") this.capabilities.isLight = event.isLight;
      else if (event.kind === "blur") this.app.keyboard.releaseAll();
      else if (event.kind === "status") this.terminal.answered?.();
      else this.app.keyboard.hasReleases = true;
    }
    this.#draw();
  }

  #key(event: KeyEvent): void {
    const { code, ctrl, action } = event;
    const [menu, extras] = [this.#menu, this.#extras];
    if (ctrl && action !== "release" && !this.#gameKeys.takesCtrl) {
      if (code === "KeyC") this.terminal.quit();
      else if (code === "KeyZ") this.terminal.suspend?.();
      else if (code === "KeyL") this.#display.invalidate();
      else menu.handle(event);
      return;
    }
    const { screen, view } = this.app.navigation.takesGameKeys ? {} : this.#follow();
    if (extras.qrUrl !== null) {
      extras.qrUrl = null;
      return;
    }
    if (code === "Escape" && menu.discardDraft()) return;
    if (screen?.kind === "customRules" && !screen.dialog) this.#lastUsedInEditor = menu.focused?.id;
    if (screen?.kind === "customRules" && pressInEditor(screen, menu, event)) return;
    if (action !== "release" && view?.press(event)) return;
    const isTyping = !this.app.navigation.takesGameKeys && menu.focused?.kind === "field" && code !== "Escape";
    if (!isTyping && this.#gameKeys.handle(event)) return;
    if (action !== "release" && !this.app.navigation.takesGameKeys) menu.handle(event);
  }

  #screen(): Screen {
    const screen = screenOf(this.app);
    if (screen.kind !== "tournament" && screen.kind !== "tournamentForm") return screen;
    if (this.#tournamentPages === null) this.#loadTournamentPages().catch(this.terminal.failed);
    return this.#tournamentPages === "loading" ? loadingScreen(this.app) : screen;
  }

  async #loadTournamentPages(): Promise<void> {
    this.#tournamentPages = "loading";
    const { TournamentPages } = await import("./tournaments/tournament-pages.ts");
    this.#tournamentPages = new TournamentPages(this.app, this.#menu, this.#extras);
    this.redraw();
  }

  #follow() {
    const { screen, extras } = this.#extras.addTo(this.#screen());
    const view = this.#tournamentPages === "loading" ? null : (this.#tournamentPages?.sceneOf(screen) ?? null);
    if (screen.kind !== "customRules") this.#lastUsedInEditor = undefined;
    this.#menu.follow(view?.layout ?? layoutOf(screen, extras, this.#lastUsedInEditor));
    return { screen, view, extras, menu: this.#menu, qrUrl: this.#extras.qrUrl };
  }

  #draw(): void {
    this.#drawIsQueued = false;
    if (!this.#display.isActive) return;
    this.#gameKeys.follow();
    if (this.#isThrottled()) return;
    if (this.terminal.schedule) this.terminal.schedule(() => this.#drawNow());
    else this.#drawNow();
  }

  #drawNow(): void {
    const { app, terminal } = this;
    if (!this.#display.isActive) return;
    app.tick();
    const scene = this.#follow();
    const [columns, rows] = [
      Math.min(terminal.columns, LARGEST_WINDOW.columns),
      Math.min(terminal.rows, LARGEST_WINDOW.rows),
    ];
    const wasWhole = this.#display.needsFullRedraw;
    if (!terminal.isBehind) {
      const scheme = this.capabilities.schemeFor(app.preferences);
      this.#display.show(columns, rows, scheme, (buffer) => draw(buffer, scene, app));
      this.#display.setTitle(app.tournaments.loaded?.title ?? null, scheme.glyphSet);
    }
    this.#drawn = movingParts(app);
    const gapMs = (terminal.leastGapMs ?? 0) * Math.max(1, (columns * rows) / CELLS_IN_A_GAP);
    this.#nextDrawMs = app.platform.clock.now() + gapMs * (wasWhole ? WHOLE_DRAWING_GAPS : 1);
    this.#keepTicking();
  }

  /** If it is too soon to draw, schedules the drawing and returns true. */
  #isThrottled(): boolean {
    const { clock } = this.app.platform;
    const leftMs = this.#nextDrawMs - clock.now();
    if (leftMs <= 0) return false;
    this.#cancelThrottle ??= clock.after(leftMs + 1, () => {
      this.#cancelThrottle = null;
      this.#draw();
    });
    return true;
  }

  #keepTicking(): void {
    const { app } = this;
    if (this.#cancelTick || !app.isAnimating || !this.#display.isActive) return;
    const isSmooth = app.client.game.prediction || app.replays.playback || app.navigation.has("handlingBoard");
    this.#cancelTick = app.platform.clock.after(isSmooth ? FRAME_MS : SLOW_TICK_MS, () => {
      this.#cancelTick = null;
      app.tick();
      if (movingParts(app).some((part, index) => part !== this.#drawn[index])) this.#draw();
      else this.#keepTicking();
    });
  }
}
