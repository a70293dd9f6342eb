import type { Key } from "@wellduel/engine";
import type { Clock } from "@wellduel/protocol";
import type { Client } from "../connection/client.ts";
import type { Navigation } from "../navigation/navigation.ts";
import { memoize } from "../state/memoize.ts";
import type { Settings } from "../state/settings.ts";
import { type Bindings, keyboardBindings, type Meaning, meaningIn, padBindings } from "./bindings.ts";
import type { Commands } from "./commands.ts";
import type { KeyEditor } from "./key-editor.ts";
import type { KeyLabels } from "./key-names.ts";

/** After a match, or after going out of one, game keys are swallowed until none has come for this long, so that they press no button. */
const AFTER_MATCH_MS = 500;

/** Where game keys go: the match, or the practice board. */
interface KeyTarget {
  key(seat: number, key: Key, down: boolean): void;
  wouldLock(seat: number, key: Key): boolean;
}

interface KeyboardSetup {
  readonly client: Client;
  readonly navigation: Navigation;
  readonly settings: Settings;
  readonly commands: Commands;
  readonly keyEditor: KeyEditor;
  readonly clock: Clock;
  /** Returns whether the replay used the key, or null if no replay is open. */
  pressInReplay(code: string): boolean | null;
  onChange(): void;
}

function gameOf({ navigation, client }: KeyboardSetup) {
  const practice = navigation.find("handlingBoard");
  if (practice) return { rules: practice.board.rules, seats: [0] };
  return client.room && client.game.rules && { rules: client.game.rules, seats: client.room.you };
}

const bindingsOf = memoize(
  ({ navigation, client, settings }: KeyboardSetup) => [navigation.top, client.room, settings.preferences],
  (setup) => {
    const game = gameOf(setup);
    return game && keyboardBindings(setup.settings.preferences.keys, game.rules, game.seats);
  },
);

/** Turns presses on a keyboard, a gamepad or a touch screen into game keys and commands. The rest go to the menus. */
export class Keyboard {
  /** Set by the shell: whether the keyboard reports key releases. */
  hasReleases = true;
  /** Set by the shell. */
  labels: KeyLabels = new Map();
  /** What the player used last. The shell sets `touch`. */
  device: "keyboard" | "pad" | "touch" = "keyboard";
  /** What each key meant when it went down, so that its release undoes exactly that. */
  readonly #down = new Map<string, { readonly seat: number; readonly key: Key; readonly target: KeyTarget }>();
  #lastPlayMs = Number.NEGATIVE_INFINITY;

  constructor(private readonly setup: KeyboardSetup) {}

  get target(): KeyTarget {
    return this.setup.navigation.find("handlingBoard")?.board ?? this.setup.client.game;
  }

  /** The keyboard's bindings in the game that is on screen. */
  get bindings(): Bindings | null {
    return bindingsOf(this.setup);
  }

  meaningOf(code: string): Meaning | null {
    const { bindings } = this;
    return bindings && meaningIn(bindings, code);
  }

  /** Returns whether the key was used. `repeat` marks the device's own auto-repeat, which the game ignores. */
  press(code: string, repeat = false): boolean {
    const { keyEditor, pressInReplay, onChange } = this.setup;
    if (code === "Escape") return this.act(code, { command: "quit" }, repeat);
    this.device = "keyboard";
    if (keyEditor.capture("keyboard", code, repeat)) return true;
    const usedByReplay = pressInReplay(code);
    if (usedByReplay) onChange();
    return usedByReplay ?? this.act(code, this.meaningOf(code), repeat);
  }

  /** Gamepads are numbered from 0. Release the button with the id `PAD CODE`, such as `0 Pad12`. */
  pressPad(pad: number, code: string): boolean {
    const { keyEditor, settings } = this.setup;
    this.device = "pad";
    if (keyEditor.capture("pad", code, false)) return true;
    const game = gameOf(this.setup);
    const bindings = game && padBindings(settings.preferences.keys, game.rules, game.seats, pad);
    return this.act(`${pad} ${code}`, bindings && meaningIn(bindings, code));
  }

  /** Presses a key whose meaning is already known. Release it with the same `id`. */
  act(id: string, meaning: Meaning | null, repeat = false): boolean {
    const { client, navigation, commands, clock, onChange } = this.setup;
    if (!meaning) return false;
    if ("command" in meaning) {
      if (!commands.isAvailable(meaning.command)) return false;
      if (!repeat) commands.run(meaning.command);
      return true;
    }
    const { takesGameKeys } = navigation;
    const nowMs = clock.now();
    const isLeftOver =
      !takesGameKeys && !client.isPlaying && client.room !== null && nowMs - this.#lastPlayMs < AFTER_MATCH_MS;
    if (!takesGameKeys && !isLeftOver) return false;
    if (!navigation.has("handlingBoard")) this.#lastPlayMs = nowMs;
    if (repeat || isLeftOver) return true;
    const { target } = this;
    this.release(id);
    this.#down.set(id, { ...meaning, target });
    target.key(meaning.seat, meaning.key, true);
    onChange();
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
