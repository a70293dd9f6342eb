export interface LoadedPart {
  /** What it follows may have changed, such as the room or the layers. It is also called once, as soon as the part has loaded. */
  reconcile(): void;
  stop(): void;
}

export interface PartSource<Loaded> {
  isNeeded(): boolean;
  create(): Promise<Loaded>;
}

/** Loads a part of the app when it is first needed, since the browser's first page has no room for it. */
export class PartLoader<Loaded extends LoadedPart> {
  loaded: Loaded | null = null;
  #loading: Promise<void> | null = null;
  #isStopped = false;

  constructor(
    private readonly source: PartSource<Loaded>,
    private readonly onLoad: () => void,
    private readonly onFailure: () => void,
  ) {}

  /** Brings the part up to date, or loads it if it is now needed. */
  reconcile(): void {
    if (this.loaded) this.loaded.reconcile();
    else if (this.source.isNeeded()) this.load();
  }

  load(): Promise<void> {
    this.#loading ??= this.source.create().then(
      (loaded) => {
        if (this.#isStopped) return;
        this.loaded = loaded;
        loaded.reconcile();
        this.onLoad();
      },
      () => {
        this.#loading = null;
        this.onFailure();
      },
    );
    return this.#loading;
  }

  /** Does nothing if the code fails to load. */
  async use(run: (loaded: Loaded) => void): Promise<void> {
    if (!this.loaded) await this.load();
    if (this.loaded) run(this.loaded);
  }

  stop(): void {
    this.#isStopped = true;
    this.loaded?.stop();
  }
}
