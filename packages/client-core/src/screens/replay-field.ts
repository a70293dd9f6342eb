import { FRAMES_PER_SECOND } from "@wellduel/engine";
import { smallBoardOf } from "@wellduel/protocol";
import type { Text } from "../i18n/english.ts";
import { followingIn } from "../state/following.ts";
import { memoize } from "../state/memoize.ts";
import type { Playback } from "../state/playback.ts";
import { action } from "./controls.ts";
import { type BoardField, fieldOf } from "./field.ts";
import type { Parts } from "./parts.ts";
import { handicappedName } from "./room.ts";
import type { Skin } from "./skins.ts";

/** While it plays, the small boards change as often as in a live match of a few. */
const GAP_FRAMES = FRAMES_PER_SECOND / 4;

type UsedParts = Parts<"shell">;

export function replayedPlayer(text: Text, { players, match }: Playback, seat: number) {
  const player = players.find((each, index) => (each.seat ?? index) === seat);
  return { name: handicappedName(text, player, match.rules.garbagePercent[seat], player?.seat), team: player?.team };
}

const sources = new WeakMap<Playback, { playback: Playback; parts: UsedParts; skin: Skin }>();

const cachedField = memoize(
  ({ playback, parts, skin }: { playback: Playback; parts: UsedParts; skin: Skin }) => {
    const { frame, isPlaying, speed } = playback;
    return [
      isPlaying ? Math.floor(frame / (GAP_FRAMES * speed)) : -frame,
      followingIn(playback).chosen,
      parts.text,
      skin,
    ];
  },
  ({ playback, parts: { text, shell }, skin }) => {
    const { rules } = playback.match;
    const following = followingIn(playback);
    const boards = playback.boards.map(smallBoardOf);
    const large = following.seatsAt(boards, playback.frame, rules.goal.lines !== null);
    const follow = (id: string, label: string, seat: number | null) =>
      action(id, label, () => {
        following.choose(seat);
        shell.redraw();
      });
    const field = fieldOf(text, {
      ...{ boards, rules, skin, large, own: undefined, isHidden: false, strategy: null, status: null },
      playerIn: (seat) => replayedPlayer(text, playback, seat),
      chooserOf: ({ seat, end }, name) => (end ? null : follow(`board-${seat}`, text.field.follow(name), seat)),
      followAction: following.isAutomatic ? null : follow("automatic", text.field.followAction, null),
    });
    return { field, large };
  },
);

/** For a replay of many seats: its field, and the seats to show large. */
export function replayField(
  parts: UsedParts,
  playback: Playback,
  skin: Skin,
): { field: BoardField; large: readonly number[] } {
  const source = Object.assign(sources.get(playback) ?? { playback }, { parts, skin });
  sources.set(playback, source);
  return cachedField(source);
}
