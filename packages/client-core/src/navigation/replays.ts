import { AnyRefusal } from "@wellduel/protocol";
import { replayUrl } from "../connection/addresses.ts";
import { type Api, fetchBytes } from "../connection/api.ts";
import type { Download } from "../state/downloads.ts";
import type { Notices } from "../state/notices.ts";
import type { Platform, Shell } from "../state/platform.ts";
import type { Playback } from "../state/playback.ts";
import type { ReviewPlace } from "./layers.ts";
import type { Navigation } from "./navigation.ts";

interface ReplaysSetup {
  readonly api: Api;
  readonly navigation: Navigation;
  readonly notices: Notices;
  readonly download: Download;
  readonly platform: Pick<Platform, "clock" | "schedule">;
  readonly codeIsMissing: Shell["codeIsMissing"];
  /** The server's address as other people can reach it, or null if they cannot. */
  sharedUrl(): string | null;
}

/** Opens replays, from the server or from a file. */
export class Replays {
  constructor(private readonly setup: ReplaysSetup) {}

  /** The id of the replay that is open or loading. A file has none. */
  get match(): string | null {
    return this.setup.navigation.find("replay")?.match ?? null;
  }

  get playback(): Playback | null {
    return this.setup.navigation.find("replay")?.playback ?? null;
  }

  get link(): string | null {
    const url = this.setup.sharedUrl();
    return this.match && url && replayUrl(url, this.match);
  }

  /** With `review`, it opens at its review. */
  open(match: string, review?: ReviewPlace): Promise<void> {
    return this.#load(match, () => fetchBytes(this.setup.api, { path: `matches/${match}/replay` }), review);
  }

  openFile(read: () => Promise<Uint8Array>): Promise<void> {
    return this.#load(null, read);
  }

  /** For a program that was started to show this replay, and ends when it is closed. */
  openStandalone(playback: Playback): void {
    this.setup.navigation.open({ kind: "replay", match: null, playback, isStandalone: true });
  }

  close(): void {
    this.setup.navigation.close("replay");
  }

  save({ file, bytes }: Playback): void {
    const isGzipped = bytes[0] === 0x1f;
    this.setup.download(`wellduel-${file.match.slice(0, 8)}.json${isGzipped ? ".gz" : ""}`, bytes);
  }

  async #load(match: string | null, read: () => Promise<Uint8Array>, review?: ReviewPlace): Promise<void> {
    const { navigation, notices } = this.setup;
    const loading = { kind: "replay", match, playback: null, review } as const;
    navigation.open(loading);
    // The player may have gone back meanwhile, or their next match may have started.
    const isWanted = () => (match === null ? navigation.find("replay") === loading : this.match === match);
    try {
      const playback = await this.#read(await read());
      if (isWanted()) navigation.open({ ...loading, ...navigation.find("replay"), playback });
    } catch (error) {
      // A private server's replay is asked for again once the player has given the password.
      const needsPassword = error instanceof AnyRefusal && error.code === "bad_password";
      if (isWanted() && !needsPassword) this.close();
      notices.showError(error);
    }
  }

  /** The playback code loads on demand, to keep the first page small. */
  async #read(bytes: Uint8Array): Promise<Playback> {
    const { platform, codeIsMissing } = this.setup;
    const { Playback } = await import("../state/playback.ts").catch((error) => {
      codeIsMissing?.();
      throw error;
    });
    return Playback.open(bytes, platform.clock, platform.schedule);
  }
}
