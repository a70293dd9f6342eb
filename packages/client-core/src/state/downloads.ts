import type { Notices } from "./notices.ts";
import type { Platform, Shell } from "./platform.ts";

export type Download = (name: string, bytes: Uint8Array) => void;

/** False by ssh, where the client runs on the server. */
export const hasFiles = ({ shell, platform }: { readonly shell: Shell; readonly platform: Platform }) =>
  shell.kind === "browser" || platform.fileAt !== undefined;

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
