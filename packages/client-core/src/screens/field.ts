import type { Rules } from "@wellduel/engine";
import type { SmallBoard } from "@wellduel/protocol";
import type { Text } from "../i18n/english.ts";
import { stopwatchText } from "../i18n/numbers.ts";
import { DANGER_ROWS, lockedColour } from "./board-picture.ts";
import type { Action, Choice } from "./controls.ts";
import type { Skin } from "./skins.ts";
import { type Team, teamOf } from "./teams.ts";

const NEWS_LINES = 5;

/** One board of a match of many seats, to be drawn small or as a line in a list. */
export interface SmallPanel {
  readonly seat: number;
  readonly name: string;
  readonly team: Team | null;
  readonly own: boolean;
  /** Floor first, a letter or "." for each cell. The same list until the stack changes, and empty in a pause. */
  readonly rows: readonly string[];
  /** Rows of garbage. */
  readonly waiting: number;
  readonly danger: boolean;
  readonly isOut: boolean;
  /** Its place once it has one, or "Out"; or in a race, its lines. */
  readonly label: string | null;
  readonly place: number | null;
  /** In a race, the lines that it has cleared. */
  readonly lines: number | null;
  readonly knockouts: number;
  readonly isTarget: boolean;
  readonly targetsYou: boolean;
  /** It is also among the screen's large panels. */
  readonly isLarge: boolean;
  /** Aims at it, or follows it. */
  readonly choose: Action | null;
}

/** All that a match of many seats shows besides its one or two large panels. It is the same object until something changes. */
export interface BoardField {
  /** Every board that plays or has played, by team and then by seat. */
  readonly boards: readonly SmallPanel[];
  colourOf(letter: string): number;
  /** Such as "12 of 30 left". */
  readonly left: string;
  readonly teams: readonly (Team & { readonly left: number })[];
  /** The last few boards to go out, the latest first. */
  readonly news: readonly { readonly seat: number; readonly words: string }[];
  /** For a player who can aim. No option is chosen while they have named a target themselves. */
  readonly strategy: Choice | null;
  /** How many aim at the player, if any do. */
  readonly attackers: string | null;
  /** The player's place and who put them out, or that they sit this match out. */
  readonly status: string | null;
  /** For one who has chosen a board to follow. */
  readonly followAction: Action | null;
}

/** A live match or a replay, as the field is made from it. */
export interface FieldSource extends Pick<BoardField, "strategy" | "status" | "followAction"> {
  /** By seat. */
  readonly boards: readonly SmallBoard[];
  readonly rules: Pick<Rules, "goal">;
  readonly skin: Skin;
  readonly large: readonly number[];
  readonly own: Pick<SmallBoard, "seat" | "target" | "end"> | undefined;
  readonly isHidden: boolean;
  playerIn(seat: number): { readonly name: string; readonly team: number | undefined };
  chooserOf(board: SmallBoard, name: string): Action | null;
}

const NO_ROWS: readonly string[] = [];

function newsOf({ field }: Text, { playerIn }: FieldSource, { seat, end, knockedOutBy }: SmallBoard): string {
  const { name } = playerIn(seat);
  if (end?.reason === "goal") return field.finished(name, stopwatchText(end.frame));
  if (knockedOutBy !== null) return field.knockedOut(playerIn(knockedOutBy).name, name);
  return end?.reason === "left" ? field.gone(name) : field.toppedOut(name);
}

function smallPanel(text: Text, source: FieldSource, board: SmallBoard): SmallPanel {
  const { seat, rows, waiting, end, place, lines, knockouts } = board;
  const { own, rules, isHidden } = source;
  const { name, team } = source.playerIn(seat);
  const isPlaying = own !== undefined && !own.end;
  const progress = rules.goal.lines === null ? null : `${lines}/${rules.goal.lines}`;
  return {
    ...{ seat, name, place, knockouts, team: teamOf(text, team), own: seat === own?.seat },
    rows: isHidden ? NO_ROWS : rows,
    waiting: isHidden || end ? 0 : waiting,
    danger: !end && !isHidden && rows.length + waiting >= DANGER_ROWS,
    isOut: end !== null,
    label: place !== null ? text.field.place(place) : end ? text.field.out : progress,
    lines: progress === null ? null : lines,
    isTarget: isPlaying && own.target === seat,
    targetsYou: isPlaying && !end && board.target === own.seat,
    isLarge: source.large.includes(seat),
    choose: source.chooserOf(board, name),
  };
}

export function fieldOf(text: Text, source: FieldSource): BoardField {
  const { playerIn, rules, skin, strategy, status, followAction } = source;
  const teamIn = ({ seat }: SmallBoard) => playerIn(seat).team;
  const all = source.boards.flat().sort((a, b) => (teamIn(a) ?? 0) - (teamIn(b) ?? 0));
  const boards = all.map((board) => smallPanel(text, source, board));
  const inPlay = all.filter(({ end }) => !end);
  const ended = all
    .filter(({ end }) => end && end.reason !== "time")
    .sort((a, b) => (b.end?.frame ?? 0) - (a.end?.frame ?? 0));
  const attackers = boards.filter(({ targetsYou }) => targetsYou).length;
  return {
    ...{ boards, strategy, status, followAction },
    colourOf: (letter) => lockedColour(skin, letter),
    left: (rules.goal.lines === null ? text.field.left : text.field.racing)(inPlay.length, all.length),
    teams: [...new Set(all.map(teamIn))].flatMap((number) => {
      const team = teamOf(text, number);
      return team ? { ...team, left: inPlay.filter((board) => teamIn(board) === number).length } : [];
    }),
    news: ended.slice(0, NEWS_LINES).map((board) => ({ seat: board.seat, words: newsOf(text, source, board) })),
    attackers: attackers > 0 ? text.field.attackers(attackers) : null,
  };
}
