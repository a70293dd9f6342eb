import type { ServerMessage } from "@wellduel/protocol";

/** What the rest of the app uses of tournaments. */
export interface TournamentHooks {
  /** The tab's title, where a tournament decides it. */
  readonly title: string | null;
  /** Says that the player's pairing is waiting for them elsewhere, and for how long. */
  readonly notice: string | null;
  /** Returns true for an error that it has dealt with. Null stands for a change that came with no message. */
  receive(message: ServerMessage | null): boolean;
  /** The room or the layers have changed. */
  review(): void;
  stop(): void;
}

/** The code for tournaments loads when it is first needed, since the browser's first page has no room for it. */
export class TournamentLoader<Loaded extends TournamentHooks = TournamentHooks> {
  loaded: Loaded | null = null;
  #loading: Promise<void> | null = null;

  constructor(
    private readonly fetch: () => Promise<Loaded>,
    private readonly onFailure: () => void,
  ) {}

  /** Nothing is missed meanwhile: the server says nothing of a tournament until that code asks. */
  load(): Promise<void> {
    this.#loading ??= this.fetch().then(
      (loaded) => {
        this.loaded = loaded;
        loaded.review();
      },
      () => {
        this.#loading = null;
        this.onFailure();
      },
    );
    return this.#loading;
  }
}
