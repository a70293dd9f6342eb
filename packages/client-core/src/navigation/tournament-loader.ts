import type { ServerMessage } from "@wellduel/protocol";

/** What the rest of the app uses of tournaments. */
export interface TournamentHooks {
  /** The tab's title, where a tournament decides it. */
  readonly title: string | null;
  /** Says that the player's pairing is waiting for them elsewhere, and for how long. */
  readonly notice: string | null;
  /** Returns true for an error that it has dealt with. */
  receive(message: ServerMessage): boolean;
  /** The room or the layers have changed. */
  review(): void;
  stop(): void;
}

/** The code for tournaments loads when it is first needed, since the browser's first page has no room for it. */
export class TournamentLoader<Loaded extends TournamentHooks = TournamentHooks> {
  loaded: Loaded | null = null;
  #loading: Promise<void> | null = null;
  #isStopped = false;

  constructor(
    private readonly fetch: () => Promise<Loaded>,
    private readonly onLoad: () => void,
    private readonly onFailure: () => void,
  ) {}

  /** Nothing is missed meanwhile: the server says nothing of a tournament until that code asks. */
  load(): Promise<void> {
    this.#loading ??= this.fetch().then(
      (loaded) => {
        if (this.#isStopped) return;
        this.loaded = loaded;
        loaded.review();
        this.onLoad();
      },
      () => {
        this.#loading = null;
        this.onFailure();
      },
    );
    return this.#loading;
  }

  stop(): void {
    this.#isStopped = true;
    this.loaded?.stop();
  }
}
