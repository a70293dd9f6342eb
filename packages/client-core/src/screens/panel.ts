import type { BoardView, Rules } from "@wellduel/engine";
import { type Block, type BoardPicture, pictureOf } from "./board-picture.ts";
import type { CallOut } from "./call-outs.ts";
import type { Parts } from "./parts.ts";
import type { Skin } from "./skins.ts";
import { type ShownStat, statsOf } from "./stats.ts";
import type { Team } from "./teams.ts";

/** One board, and all that is shown around it. */
export interface Panel {
  readonly seat: number;
  readonly name: string;
  readonly own: boolean;
  readonly team: Team | null;
  /** With many seats, what this board is to the player, such as "Your target". */
  readonly role: string | null;
  /** Null in solo. */
  readonly wins: number | null;
  readonly ping: string | null;
  /** Compared with the previous panel's, to find events. */
  readonly view: BoardView;
  readonly skin: Skin;
  readonly picture: BoardPicture;
  readonly stats: readonly ShownStat[];
  readonly callOut: CallOut | null;
  /** Written across the well: the countdown, or why the board stands still. */
  readonly banner: string | null;
  /** Cells that are outlined as the place for a piece. Only in practice. */
  readonly hint?: readonly Block[] | undefined;
  /** It lost, and is drawn faded. */
  readonly out: boolean;
}

/** A panel of the board alone, live or replayed. It has figures only with the time to work out their rates from. */
export function boardPanel(parts: Parts, rules: Rules, skin: Skin, view: BoardView, rateFrames?: number): Panel {
  const picture = pictureOf(rules, skin, view);
  return {
    seat: view.seat,
    view,
    skin,
    picture,
    stats: rateFrames === undefined ? [] : statsOf(parts, rules, skin, view, rateFrames),
    name: "",
    own: false,
    team: null,
    role: null,
    wins: null,
    ping: null,
    callOut: null,
    banner: null,
    out: false,
  };
}
