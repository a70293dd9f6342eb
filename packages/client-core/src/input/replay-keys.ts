import type { App } from "../app.ts";
import { replayUrl } from "../connection/addresses.ts";
import type { Playback } from "../state/playback.ts";
import { SEEK_FRAMES } from "../state/playback-speeds.ts";

export function replayLink({ archive, client, platform }: App): string | null {
  const { serverUrl } = platform;
  return archive.match && serverUrl ? replayUrl(client.lanUrl ?? serverUrl, archive.match) : null;
}

const KEYS: Readonly<Record<string, (playback: Playback, app: App) => void>> = {
  Space: (playback) => playback.togglePlay(),
  KeyP: (playback) => playback.togglePlay(),
  ArrowLeft: (playback) => playback.seek(playback.frame - SEEK_FRAMES),
  ArrowRight: (playback) => playback.seek(playback.frame + SEEK_FRAMES),
  ArrowUp: (playback) => playback.changeSpeed(1),
  ArrowDown: (playback) => playback.changeSpeed(-1),
  Comma: (playback) => playback.step(-1),
  Period: (playback) => playback.step(1),
  KeyS: (playback, app) => app.archive.saveReplay(playback),
  KeyL(_, app) {
    const link = replayLink(app);
    if (link) app.notify(() => link);
  },
};

/** Returns whether the key was the replay's. */
export function pressInReplay(app: App, playback: Playback, code: string): boolean {
  KEYS[code]?.(playback, app);
  app.changed();
  return Object.hasOwn(KEYS, code);
}
