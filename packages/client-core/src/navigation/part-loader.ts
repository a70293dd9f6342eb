export interface LoadedPart {
  /** The room or the layers have changed. It is also called once, as soon as the part has loaded. */
  review(): void;
  stop(): void;
}

/** Loads a part of the app when it is first needed, since the browser's first page has no room for it. */
export class PartLoader<Loaded extends LoadedPart> {
  loaded: Loaded | null = null;
  #loading: Promise<void> | null = null;
  #isStopped = false;

  constructor(
    private readonly create: () => Promise<Loaded>,
    private readonly onLoad: () => void,
    private readonly onFailure: () => void,
  ) {}

  load(): Promise<void> {
    this.#loading ??= this.create().then(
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
