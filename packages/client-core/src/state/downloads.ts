import type { Notices } from "./notices.ts";
import type { Platform } from "./platform.ts";

export type Download = (name: string, bytes: Uint8Array) => void;

/** Saves a file for the player, and tells them where it went or that it failed. */
export function downloader(platform: Pick<Platform, "saveFile">, notices: Notices): Download {
  return (name, bytes) => {
    try {
      const savedAs = platform.saveFile(name, bytes);
      notices.show((text) => text.replay.saved(savedAs));
    } catch {
      notices.show((text) => text.replay.notSaved);
    }
  };
}
