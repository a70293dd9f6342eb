import type { Parts, Shell } from "@wellduel/client-core";

type UsedParts = Parts<"client" | "notices">;

const RELOADED = "wellduel.reloadedMs";
const NEEDS_NOTICE = "wellduel.reloadUntold";
/** A page that is still out of date this soon after a reload will not be helped by another. */
const RELOAD_GAP_MS = 60_000;

/** Uses a lazily loaded module. Loading fails if the server was updated, since it no longer has this page's files. */
export function onDemand<Part>(
  shell: Shell,
  fetching: Promise<Part>,
  use: (part: Part) => void,
  failed = () => {},
): void {
  fetching.then(use, () => {
    shell.codeIsMissing?.();
    failed();
  });
}

/** A module that adds to a screen, fetched when it is first needed. Until it has come, this gives undefined. */
export function addition<Module>(fetch: () => Promise<Module>) {
  let isAsked = false;
  let fetched: Module | undefined;
  return ({ shell, notices }: Parts<"shell" | "notices">, isNeeded: boolean) => {
    const use = (module: Module) => {
      fetched = module;
      shell.redraw();
    };
    if (isNeeded && !isAsked) onDemand(shell, fetch(), use, () => notices.show((text) => text.connection.partMissing));
    isAsked ||= isNeeded;
    return fetched;
  };
}

/** Brings an old page up to date with a newer server. */
export class Updates {
  #isRefused = false;

  constructor(private readonly parts: UsedParts) {}

  follow(): void {
    if (this.#isRefused || this.parts.client.stoppedBy !== "protocol_unsupported") return;
    this.#isRefused = true;
    this.reloadOnce();
  }

  /** Not while the server is out of reach, which would leave only the browser's own error page; and not in a match. */
  reloadOnce(): void {
    const { client } = this.parts;
    if (client.isPlaying || (client.status !== "online" && !this.#isRefused)) return;
    try {
      if (Date.now() - Number(sessionStorage.getItem(RELOADED)) < RELOAD_GAP_MS) return;
      sessionStorage.setItem(RELOADED, String(Date.now()));
      sessionStorage.setItem(NEEDS_NOTICE, "yes");
    } catch {
      // With nowhere to note it, a reload could be repeated for ever.
      return;
    }
    location.reload();
  }

  sayIfReloaded(): void {
    try {
      if (sessionStorage.getItem(NEEDS_NOTICE)) this.parts.notices.show((text) => text.connection.updated);
      sessionStorage.removeItem(NEEDS_NOTICE);
    } catch {}
  }
}
