import { type Figure, hexColour, type Panel, type Skin, type Text, VISIBLE_ROWS, WIDTH } from "@wellduel/client-core";
import type { ComponentChildren } from "preact";
import { useContext, useLayoutEffect, useMemo } from "preact/hooks";
import { brushOf, paintFigure } from "../canvas/blocks.ts";
import { Canvas } from "../canvas/canvas.tsx";
import { HEADROOM, paintIncoming } from "../canvas/well.ts";
import { WellsContext } from "../canvas/wells.ts";
import { SIDE_COLUMNS } from "./layout.ts";
import { TeamMark } from "./team-mark.tsx";

const FIGURE_SCALE = 0.76;
export const SLOT_ROWS = 2.3;
const INCOMING_ROWS_SHOWN = 12;

interface FiguresProps {
  readonly figures: readonly Figure[];
  readonly slots: number;
  /** Room for the tallest figure that the slot can get. */
  readonly slotRows: number;
  readonly skin: Skin;
  readonly size: number;
}

export function Figures({ figures, slots, slotRows, skin, size }: FiguresProps) {
  return (
    <Canvas
      size={size}
      columns={SIDE_COLUMNS}
      rows={slots * slotRows}
      shows={[skin, ...Array.from({ length: slots }, (_, slot) => figures[slot])]}
      paint={(pen) => {
        const brush = brushOf(skin, Math.round(size * FIGURE_SCALE));
        for (const [slot, figure] of figures.entries())
          paintFigure(pen, figure, brush, pen.canvas.width / 2, (slot + 0.5) * slotRows * size);
      }}
    />
  );
}

interface BoardProps {
  readonly panel: Panel;
  /** A cell's side in device pixels. */
  readonly size: number;
  readonly text: Text;
}

function Well({ panel, size }: BoardProps) {
  const { picture, skin, banner } = panel;
  const wells = useContext(WellsContext);
  const id = useMemo(() => Symbol(), []);
  useLayoutEffect(() => () => wells?.remove(id), []);
  const waiting = Math.min(picture.incoming.length, VISIBLE_ROWS);
  return (
    <div class={waiting > 0 ? "well threatened" : "well"} data-seat={panel.seat}>
      <div class="meter" style={`--rows:${waiting}`} />
      <Canvas
        size={size}
        columns={WIDTH}
        rows={VISIBLE_ROWS + HEADROOM}
        shows={[picture, skin]}
        keepsPixels
        paint={(pen) => wells?.paint(id, pen, panel)}
      />
      {panel.hint?.map(({ x, y, colour }) => (
        <i key={`${x} ${y}`} class="hint" style={`left:${x}em;bottom:${y}em;color:${hexColour(colour)}`} />
      ))}
      <div class="fx" />
      {banner && (
        <p key={banner} class={banner.length > 1 ? "banner" : "banner count"}>
          {banner}
        </p>
      )}
    </div>
  );
}

function frameOf({ panel: { skin, own, out, picture, name, team }, size }: BoardProps, form = "") {
  const classes = [
    form,
    skin.cells,
    own && "own",
    team && "teamed",
    picture.danger && "danger",
    out && "out",
    skin.doubleFrame && "double",
    skin.grid && "grid",
  ];
  const style = `--cell:${size / devicePixelRatio}px;--pixel:${1 / devicePixelRatio}px;--frame:${hexColour(skin.frame)}`;
  return {
    class: `board ${classes.filter(Boolean).join(" ")}`,
    style: team ? `${style};--team:${hexColour(team.colour)}` : style,
    role: "group" as const,
    "aria-label": name || undefined,
  };
}

export function MiniBoard(props: BoardProps) {
  return (
    <div {...frameOf(props, "mini")}>
      <bdi class="name">
        <TeamMark team={props.panel.team} />
        {props.panel.name}
      </bdi>
      <Well {...props} />
    </div>
  );
}

const statsKey = (stats: Panel["stats"]) => stats.map(({ id, value }) => id + value).join();

/** All that a board shows outside its well's canvas. While these stay the same, it need not be rendered again. */
export function surroundingsOf(panel: Panel) {
  const { name, own, team, role, wins, ping, skin, banner, out, callOut, stats, picture, view } = panel;
  const { danger, hold, next } = picture;
  const counts = statsKey(stats);
  const pieces = [hold?.figure, hold?.used, next.length, ...next];
  const plate = [name, team?.name, role, wins, ping, panel.hint?.map(({ x, y }) => [x, y]).join()];
  return [...plate, own, skin, banner, out, callOut?.number, counts, danger, view.incoming.join(), ...pieces];
}

function Stats({ stats }: Pick<Panel, "stats">) {
  return (
    <dl class="stats">
      {stats.map(({ id, label, value }) => (
        <div key={id} class={id}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

interface IncomingProps {
  readonly rows: Panel["picture"]["incoming"];
  readonly size: number;
  readonly label?: string;
}

export function Incoming({ rows: incoming, size, label }: IncomingProps) {
  return (
    <div class="incoming">
      {label && <small>{label}</small>}
      <b>{incoming.length}</b>
      <Canvas
        size={size}
        columns={SIDE_COLUMNS}
        rows={(Math.min(incoming.length, INCOMING_ROWS_SHOWN) * SIDE_COLUMNS) / WIDTH + 0.05}
        shows={[incoming.join()]}
        paint={(pen) => paintIncoming(pen, incoming)}
      />
    </div>
  );
}

/** Children take the place of its figures, which then change sides with the call-out. */
export function Board({ children, ...props }: BoardProps & { readonly children?: ComponentChildren }) {
  const { panel, size, text } = props;
  const { picture, skin, callOut, view, name, team, role, wins, ping } = panel;
  const { hold, next, previewSlots, incoming } = picture;
  const stats = useMemo(() => <Stats stats={panel.stats} />, [text, statsKey(panel.stats)]);
  const plate = useMemo(
    () => (
      <div class="plate">
        <TeamMark team={team} />
        <bdi class="name">{name}</bdi>
        {role && <span class="role">{role}</span>}
        {wins ? <span class="wins">{text.match.wins(wins)}</span> : null}
        <span class="ping">{ping}</span>
      </div>
    ),
    [name, team?.name, role, wins, ping, text],
  );
  const held = useMemo(
    () =>
      hold && (
        <div class={hold.used ? "slot used" : "slot"}>
          <p>{text.match.hold}</p>
          <Figures figures={hold.figure ? [hold.figure] : []} slots={1} slotRows={SLOT_ROWS} skin={skin} size={size} />
        </div>
      ),
    [hold?.figure, hold?.used, skin, size, text],
  );
  const preview = useMemo(
    () => (
      <div class="slot">
        <p>{text.match.next}</p>
        <Figures
          figures={next}
          slots={previewSlots}
          slotRows={previewSlots > 1 ? SLOT_ROWS : 3.6}
          skin={skin}
          size={size}
        />
      </div>
    ),
    [view.next, view.nextFacings.join(), next.length, previewSlots, skin, size, text],
  );
  const words = callOut && (
    <p key={callOut.number} class="call-out">
      {callOut.lines.map((line) => (
        <span key={line}>{line}</span>
      ))}
    </p>
  );
  return (
    <div {...frameOf(props)}>
      {plate}
      <div class="side left">
        {held}
        {children ?? stats}
        {children && words}
        {incoming.length > 0 && <Incoming rows={incoming} size={size} />}
      </div>
      <Well {...props} />
      <div class="side right">
        {preview}
        {children ? stats : words}
      </div>
    </div>
  );
}
