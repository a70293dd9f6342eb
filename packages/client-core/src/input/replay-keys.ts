import { smallBoardOf } from "@wellduel/protocol";
import type { Replays } from "../navigation/replays.ts";
import { followingIn } from "../state/following.ts";
import type { Notices } from "../state/notices.ts";
import type { Playback } from "../state/playback.ts";
import { SEEK_FRAMES } from "../state/playback-speeds.ts";

const KEYS: Readonly<Record<string, (playback: Playback, replays: Replays, notices: Notices) => void>> = {
  Space: (playback) => playback.togglePlay(),
  KeyP: (playback) => playback.togglePlay(),
  ArrowLeft: (playback) => playback.seek(playback.frame - SEEK_FRAMES),
  ArrowRight: (playback) => playback.seek(playback.frame + SEEK_FRAMES),
  ArrowUp: (playback) => playback.changeSpeed(1),
  ArrowDown: (playback) => playback.changeSpeed(-1),
  Comma: (playback) => playback.step(-1),
  Period: (playback) => playback.step(1),
  KeyQ: (playback) => followingIn(playback).step(playback.boards.map(smallBoardOf), -1),
  KeyW: (playback) => followingIn(playback).step(playback.boards.map(smallBoardOf), 1),
  Digit1: (playback) => followingIn(playback).choose(null),
  KeyD: (playback) => playback.toggleDetails(),
  KeyS: (playback, replays) => replays.save(playback),
  KeyL: (_, { link }, notices) => link && notices.show(() => link),
};

/** Returns whether the key does anything in a replay. */
export function pressInReplay(code: string, playback: Playback, replays: Replays, notices: Notices): boolean {
  KEYS[code]?.(playback, replays, notices);
  return Object.hasOwn(KEYS, code);
}
