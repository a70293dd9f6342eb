import type { Clock } from "@wellduel/protocol";
import type { Analyst } from "../analysis/analyst.ts";
import type { Api } from "../connection/api.ts";
import type { Dial } from "../connection/connection.ts";
import type { Text } from "../i18n/english.ts";
import type { Language } from "../i18n/languages.ts";
import type { Store } from "./store.ts";

export interface HeldSeat {
  readonly code: string;
  readonly token: string;
}

/** Keeps one window's seat across a reload or a restart. Two windows must not share one. */
export interface SeatMemory {
  load(): HeldSeat | null;
  save(seat: HeldSeat | null): void;
}

/** Reads up to so many bytes from the start of a file. Gives null if there is no such file. */
export type ReadFile = (mostBytes: number) => Promise<Uint8Array | null>;

/** All that the app needs of the browser or the terminal that it runs in. */
export interface Platform extends Api {
  readonly clock: Clock;
  readonly dial: Dial;
  readonly store: Store;
  readonly seatMemory: SeatMemory;
  /** The most wanted first. */
  readonly locales: readonly string[];
  /** The server's page. Null when playing offline, against a server in this process. */
  readonly serverUrl: string | null;
  /** A name for this run, in place of the saved one. */
  readonly name?: string | undefined;
  /** For a player who has neither a profile nor a saved name, such as the user name of an ssh login. */
  readonly offeredName?: string | undefined;
  /** A profile's secret that is derived, as from an ssh key, and so is not stored. */
  readonly secret?: string | undefined;
  /** For this run, in place of the saved one. */
  readonly password?: string | undefined;
  /** Only a display, such as a stream overlay: it has no chat and no profile, and takes no seat. */
  readonly quiet?: boolean;
  /** Hands the player a file, and gives the name or path that it went to. May throw. */
  saveFile(name: string, bytes: Uint8Array): string;
  /** Where the player can name a file by its path. */
  readonly fileAt?: (path: string) => ReadFile;
  /** Where one process runs many clients: runs one part of a long job when there is time for it. */
  schedule?<Value>(part: () => Value): Promise<Value>;
  /** Reviews and hints. Without one, neither is offered. */
  readonly analyst?: Analyst | undefined;
  random(): number;
}

/** The user interface that draws the app's screens: the browser's page or the terminal. */
export interface Shell {
  readonly kind: "browser" | "terminal";
  textIn(language: Language): Text;
  /** Something on screen may have changed. Many calls should become one drawing. */
  redraw(): void;
  /** Ends the program, if it can be ended. */
  readonly quit?: () => void;
  /** Switches to the server at a typed address, if the program can do that. */
  readonly connect?: ((pasted: string) => void) | undefined;
  /** The player's pairing in a tournament is due, whether they were taken to it or are asked: time for a sound. */
  readonly called?: (words: string) => void;
  /** Puts text on the clipboard. Gives false if that is known to have failed. */
  readonly copy?: (text: string) => Promise<boolean>;
  /** Code that loads on demand failed to load. */
  readonly codeIsMissing?: () => void;
}
