import type { Key } from "@wellduel/engine";
import type { App } from "../app.ts";
import { memoize } from "../state/memoize.ts";
import { type Bindings, keyboardBindings, type Meaning, meaningIn, padBindings } from "./bindings.ts";
import { pressInReplay } from "./replay-keys.ts";

/** Keys that were meant for the last piece must not press the result's buttons, until the hands have been still this long. */
const AFTER_MATCH_MS = 500;

/** What game keys go to: the match, or the board on which settings are tried. */
interface KeyTarget {
  key(seat: number, key: Key, down: boolean): void;
  wouldLock(seat: number, key: Key): boolean;
}

function gameOf({ options, client }: App) {
  if (options.trial) return { rules: options.trial.rules, seats: [0] };
  return client.room && client.game.rules && { rules: client.game.rules, seats: client.room.you };
}

const bindingsOf = memoize(
  ({ options, client, preferences }: App) => [options.trial, client.room, preferences],
  (app) => {
    const game = gameOf(app);
    return game && keyboardBindings(app.preferences.keys, game.rules, game.seats);
  },
);

/** Turns keys, of a keyboard, a gamepad or a touch screen, into game keys and commands. What it leaves is for the menus. */
export class Keyboard {
  /** What each key meant when it went down, so that its release undoes just that. */
  readonly #down = new Map<string, { readonly seat: number; readonly key: Key; readonly target: KeyTarget }>();
  #lastPlayMs = Number.NEGATIVE_INFINITY;

  constructor(private readonly app: App) {}

  get target(): KeyTarget {
    return this.app.options.trial ?? this.app.client.game;
  }

  /** The keyboard's, in the game that is on screen. */
  get bindings(): Bindings | null {
    return bindingsOf(this.app);
  }

  meaningOf(code: string): Meaning | null {
    const { bindings } = this;
    return bindings && meaningIn(bindings, code);
  }

  /** Returns whether the key was the game's. A repeat is a device's own auto-repeat, which only menus heed. */
  press(code: string, repeat = false): boolean {
    const { app } = this;
    const { playback } = app.archive;
    if (code === "Escape") return this.act(code, { command: "quit" }, repeat);
    if (app.options.capture("keyboard", code, repeat)) return true;
    return playback ? pressInReplay(app, playback, code) : this.act(code, this.meaningOf(code), repeat);
  }

  /** `place` counts gamepads from 0. Its key is released as `PLACE CODE`. */
  pressPad(place: number, code: string): boolean {
    const { options, preferences } = this.app;
    if (options.capture("pad", code, false)) return true;
    const game = gameOf(this.app);
    return this.act(
      `${place} ${code}`,
      game && meaningIn(padBindings(preferences.keys, game.rules, game.seats, place), code),
    );
  }

  /** Presses a key whose meaning is known. `id` is what will release it. */
  act(id: string, meaning: Meaning | null, repeat = false): boolean {
    const { app, target } = this;
    if (!meaning) return false;
    if ("command" in meaning) {
      if (!app.commands.isAvailable(meaning.command)) return false;
      if (!repeat) app.commands.run(meaning.command);
      return true;
    }
    const nowMs = app.platform.clock.now();
    const isLeftOver =
      !app.takesGameKeys && app.client.room?.phase === "over" && nowMs - this.#lastPlayMs < AFTER_MATCH_MS;
    if (!app.takesGameKeys && !isLeftOver) return false;
    if (!app.options.trial) this.#lastPlayMs = nowMs;
    if (repeat || isLeftOver) return true;
    this.release(id);
    this.#down.set(id, { ...meaning, target });
    target.key(meaning.seat, meaning.key, true);
    app.changed();
    return true;
  }

  /** A game key stays down while any of its keys does. */
  release(id: string): void {
    const held = this.#down.get(id);
    if (!held) return;
    this.#down.delete(id);
    const isStillHeld = [...this.#down.values()].some(({ seat, key }) => seat === held.seat && key === held.key);
    if (!isStillHeld) held.target.key(held.seat, held.key, false);
  }

  releaseAll(): void {
    for (const id of this.#down.keys()) this.release(id);
  }
}
