import { type Address, App, FRAME_MS, type Platform, screenOf } from "@wellduel/client-core";
import { TEXTS } from "@wellduel/client-core/texts";
import type { Cancel } from "@wellduel/protocol";
import { GameKeys } from "./input/game-keys.ts";
import { type KeyEvent, KeyParser, type TerminalEvent } from "./input/key-parser.ts";
import { Menu } from "./input/menu.ts";
import { CellBuffer } from "./output/cell-buffer.ts";
import type { ColourDepth } from "./output/colours.ts";
import { Display } from "./output/display.ts";
import { draw } from "./views/draw.ts";

/** How long the rest of a sequence may take to follow its Escape. */
const ESCAPE_MS = 50;
const LARGEST_WINDOW = { columns: 500, rows: 200 };

/** The terminal that a client is handed. It is in raw mode whenever the client is on it. */
export interface Terminal {
  readonly columns: number;
  readonly rows: number;
  readonly depth: ColourDepth;
  write(text: string): void;
  /** The player asked to leave, with Esc or Ctrl-C. */
  quit(): void;
  /** The player pressed Ctrl-Z. */
  suspend?(): void;
}

/** The game on one terminal. It touches nothing that it is not handed, so one process can run many. */
export class TerminalClient {
  readonly app: App;
  readonly #display: Display;
  readonly #parser = new KeyParser();
  readonly #menu = new Menu();
  readonly #gameKeys: GameKeys;
  #cancelEscape: Cancel | null = null;
  #cancelFrame: Cancel | null = null;
  #drawIsQueued = false;
  #toldOfOneStep = false;

  constructor(
    private readonly terminal: Terminal,
    platform: Platform,
  ) {
    this.#display = new Display((text) => terminal.write(text));
    this.app = new App(platform, {
      kind: "terminal",
      textIn: (language) => TEXTS[language],
      redraw: () => this.#queueDraw(),
      quit: () => terminal.quit(),
    });
    this.app.hasReleases = false;
    this.#gameKeys = new GameKeys(this.app);
  }

  start(address: Omit<Address, "serverUrl">): void {
    this.app.start(address);
    this.resume();
  }

  /** Restores the terminal first, so that it is restored even if the rest fails. */
  stop(): void {
    this.#display.giveBack();
    this.#cancelEscape?.();
    this.#cancelFrame?.();
    this.app.stop();
  }

  /** Gives the terminal back for a while. */
  suspend(): void {
    this.#display.giveBack();
    this.app.commands.pauseIfAlone();
    this.app.setHidden(true);
  }

  /** Also after a resize: draws the whole screen anew. */
  resume(): void {
    this.#display.take();
    this.app.setHidden(false);
    this.#draw();
  }

  feed(bytes: Uint8Array): void {
    this.#cancelEscape?.();
    this.#handle(this.#parser.feed(bytes));
    if (!this.#parser.isUndecided || !this.#display.isTaken) return;
    this.#cancelEscape = this.app.platform.clock.after(ESCAPE_MS, () => this.#handle(this.#parser.decide()));
  }

  #handle(events: readonly TerminalEvent[]): void {
    for (const event of events) {
      if (!this.#display.isTaken) return;
      if (event.kind === "key") this.#key(event);
      else if (event.kind === "blur") this.app.keyboard.releaseAll();
      else this.app.hasReleases = true;
    }
    this.#draw();
  }

  #key(event: KeyEvent): void {
    const { code, ctrl, action } = event;
    if (ctrl && action !== "release") {
      if (code === "KeyC") this.terminal.quit();
      else if (code === "KeyZ") this.terminal.suspend?.();
      else if (code === "KeyL") this.#display.forget();
      else this.#menu.handle(event);
      return;
    }
    if (code === "Escape" && this.#menu.discardDraft()) return;
    if (this.#gameKeys.handle(event, this.#display.reportsReleases)) return;
    this.#menu.follow(screenOf(this.app));
    this.#menu.handle(event);
  }

  #queueDraw(): void {
    if (this.#drawIsQueued) return;
    this.#drawIsQueued = true;
    queueMicrotask(() => this.#drawIsQueued && this.#draw());
  }

  #draw(): void {
    const { app, terminal } = this;
    this.#drawIsQueued = false;
    if (!this.#display.isTaken) return;
    this.#followKeyboard();
    app.tick();
    const screen = screenOf(app);
    this.#menu.follow(screen);
    const columns = Math.min(terminal.columns, LARGEST_WINDOW.columns);
    const buffer = new CellBuffer(columns, Math.min(terminal.rows, LARGEST_WINDOW.rows), terminal.depth);
    draw(buffer, screen, this.#menu, app);
    this.#display.show(buffer);

    this.#cancelFrame?.();
    this.#cancelFrame = app.isAnimating ? app.platform.clock.after(FRAME_MS, () => this.#draw()) : null;
  }

  /** Releases are asked for only in play, so that menus get typed text, from an input method too. */
  #followKeyboard(): void {
    const { app } = this;
    if (this.#display.reportsReleases && !app.isPlaying) app.keyboard.releaseAll();
    this.#display.setReportsReleases(app.hasReleases && app.isPlaying);
    if (!app.isPlaying || app.hasReleases || this.#toldOfOneStep) return;
    this.#toldOfOneStep = true;
    app.notify((text) => text.keys.oneStep);
  }
}
