import type { Host, Parts } from "@wellduel/client-core";

type Uses = Parts<"client" | "notices">;

const RELOADED = "wellduel.reloadedMs";
const TO_TELL = "wellduel.reloadUntold";
/** A page that is still out of date this soon after a reload will not be helped by another. */
const ONCE_IN_MS = 60_000;

/** Uses a part of the program once it has been fetched. A server that was updated no longer has this page's parts. */
export function onDemand<Part>(
  host: Host,
  fetching: Promise<Part>,
  use: (part: Part) => void,
  failed = () => {},
): void {
  fetching.then(use, () => {
    host.codeIsMissing?.();
    failed();
  });
}

/** Brings an old page up to date with a newer server. */
export class Updates {
  #isRefused = false;

  constructor(private readonly parts: Uses) {}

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
      if (Date.now() - Number(sessionStorage.getItem(RELOADED)) < ONCE_IN_MS) return;
      sessionStorage.setItem(RELOADED, String(Date.now()));
      sessionStorage.setItem(TO_TELL, "yes");
    } catch {
      // With nowhere to note it, a reload could be repeated for ever.
      return;
    }
    location.reload();
  }

  sayIfReloaded(): void {
    try {
      if (sessionStorage.getItem(TO_TELL)) this.parts.notices.show((text) => text.connection.updated);
      sessionStorage.removeItem(TO_TELL);
    } catch {}
  }
}
