import { type BoardField, hexColour, type SmallPanel, type Text } from "@wellduel/client-core";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { type Grid, paintSmallBoards, TILE } from "../canvas/small-boards.ts";
import { gridOf, seatsToShow } from "./field-layout.ts";
import { useBox } from "./use-box.ts";

/** From this cell size in device pixels, there are lines between the cells. */
const RULED_SIZE = 5;

/** All that a tile shows. Most overviews change none of it, but only the stack on the canvas under it. */
const looksAlike = (a: SmallPanel, b: SmallPanel) =>
  a.name === b.name &&
  a.team?.name === b.team?.name &&
  a.label === b.label &&
  a.knockouts === b.knockouts &&
  a.danger === b.danger &&
  a.isOut === b.isOut &&
  a.isTarget === b.isTarget &&
  a.targetsYou === b.targetsYou &&
  a.isLarge === b.isLarge &&
  a.choose?.label === b.choose?.label;

function tileOf(board: SmallPanel, { field }: Text): JSX.Element {
  const { seat, name, team, label, knockouts, danger, isOut, isTarget, targetsYou, isLarge, choose } = board;
  const classes = ["tile", danger && "high", isOut && "ended", isLarge && "large", isTarget && "targeted"];
  const words = [
    choose?.label ?? name,
    team?.name,
    label,
    knockouts > 0 && `${field.knockouts} ${knockouts}`,
    isTarget && field.target,
    targetsYou && field.aimsAtYou,
  ];
  return (
    <button
      key={seat}
      type="button"
      class={classes.filter(Boolean).join(" ")}
      style={team ? `--team:${hexColour(team.colour)}` : undefined}
      title={name}
      data-seat={seat}
      aria-label={words.filter(Boolean).join(", ")}
      aria-disabled={!choose}
      aria-current={isLarge}
    >
      <bdi>{name}</bdi>
      <span class="frame">
        {team && <span class="team-mark">{team.mark}</span>}
        {targetsYou && <i class="attacker" />}
        {isTarget && <i class="crosshair" />}
        {knockouts > 0 && <small>★{knockouts}</small>}
        {label && <b>{label}</b>}
      </span>
    </button>
  );
}

interface TilesProps {
  readonly boards: readonly SmallPanel[];
  readonly grid: Grid;
  readonly field: BoardField;
  readonly text: Text;
}

/** One canvas for the stacks, with a button over each. */
function Tiles({ boards, grid, field, text }: TilesProps) {
  const { size, columns, rows, tileRows } = grid;
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (pen) paintSmallBoards(pen, boards, grid, field.colourOf);
  });
  // Preact skips an element that it was given the last time.
  const known = useMemo(() => new Map<number, { board: SmallPanel; tile: JSX.Element }>(), [text]);
  const tiles = boards.map((board) => {
    const last = known.get(board.seat);
    const next = last && looksAlike(last.board, board) ? last : { board, tile: tileOf(board, text) };
    known.set(board.seat, next);
    return next.tile;
  });
  function choose({ target }: Event): void {
    const tile = target instanceof Element ? target.closest<HTMLElement>(".tile") : null;
    boards.find(({ seat }) => String(seat) === tile?.dataset.seat)?.choose?.run();
  }
  const classes = ["tiles", tileRows > TILE.rows && "named", size >= RULED_SIZE && "ruled"];
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a key on one of its buttons makes a click
    <fieldset
      class={classes.filter(Boolean).join(" ")}
      aria-label={text.field.boards}
      style={`--cell:${size / devicePixelRatio}px;--pixel:${1 / devicePixelRatio}px;--columns:${columns};--tile-rows:${tileRows}`}
      onClick={choose}
      // A tap makes no click while another finger is down.
      onPointerDown={(event) => event.pointerType === "touch" && !event.isPrimary && choose(event)}
      // The focus stays where it is, so the next game key draws no ring around the board.
      onMouseDown={(event) => event.preventDefault()}
    >
      <canvas ref={canvas} width={columns * TILE.columns} height={rows * tileRows} />
      {tiles}
    </fieldset>
  );
}

interface SmallBoardsProps {
  readonly field: BoardField;
  /** The largest cell, in device pixels. */
  readonly most: number;
  readonly text: Text;
}

/** Every board but the player's own, as large as fits the box that the page gives it. */
export function SmallBoards({ field, most, text }: SmallBoardsProps) {
  const [element, box] = useBox();
  const seats = useRef<readonly number[]>([]);
  const others = field.boards.filter(({ own }) => !own);
  const gridFor = box && ((count: number) => gridOf(box, count, most, devicePixelRatio));
  if (gridFor) seats.current = seatsToShow(seats.current, others, (count) => gridFor(count).size);
  const boards = others.filter(({ seat }) => seats.current.includes(seat));
  return (
    <div ref={element} class="small-boards">
      {gridFor && <Tiles boards={boards} grid={gridFor(boards.length)} field={field} text={text} />}
    </div>
  );
}
