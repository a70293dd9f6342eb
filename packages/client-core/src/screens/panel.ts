import { type BoardView, type Rules, rowMicroseconds } from "@wellduel/engine";
import { type BoardPicture, pictureOf } from "./board-picture.ts";
import type { CallOut } from "./call-outs.ts";
import type { Parts } from "./parts.ts";
import type { Skin, Stat } from "./skins.ts";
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
  readonly stats: readonly { readonly id: Stat; readonly label: string; readonly value: string }[];
  readonly callOut: CallOut | null;
  /** Written across the well: the countdown, or why the board stands still. */
  readonly banner: string | null;
  /** It lost, and is drawn faded. */
  readonly out: boolean;
}

function statValue({ text }: Parts, rules: Rules, view: BoardView, stat: Stat): string {
  if (stat === "speed") return text.match.ms(Math.round(rowMicroseconds(rules, Math.max(1, view.level)) / 1000));
  if (stat === "lines" && rules.goal.lines !== null) return `${view.lines}/${rules.goal.lines}`;
  return String(view[stat]);
}

/** A panel of the board alone, live or replayed. */
export function boardPanel(parts: Parts, rules: Rules, skin: Skin, view: BoardView): Panel {
  const stats = skin.stats.map((id) => ({ id, label: parts.text.match[id], value: statValue(parts, rules, view, id) }));
  const picture = pictureOf(rules, skin, view);
  return {
    seat: view.seat,
    view,
    skin,
    picture,
    stats,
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
