import {
  type Block,
  type Comparison,
  type Diagram,
  type Skin,
  type Text,
  VISIBLE_ROWS,
  WIDTH,
} from "@wellduel/client-core";
import { Canvas } from "../canvas/canvas.tsx";
import { paintDiagram } from "../canvas/diagram.ts";
import { Figures, Incoming, SLOT_ROWS } from "./board.tsx";
import { useBox } from "./use-box.ts";

/** In cells, as review.css lays them out: two wells with the pieces between them. */
const COLUMNS = 2 * WIDTH + 5.4;
/** A short window leaves out empty rows, down to these, which the next pieces need. */
const FEWEST_ROWS = 16;
/** For the titles above the wells and the words under them. */
const WORDS_REM = 5.2;

interface ComparisonProps {
  readonly comparison: Comparison;
  readonly skin: Skin;
  readonly text: Text;
}

interface DiagramProps {
  readonly diagram: Diagram;
  readonly stack: readonly Block[];
  readonly skin: Skin;
  readonly size: number;
  readonly rows: number;
  readonly side: "played" | "better";
}

function DiagramView({ diagram, stack, skin, size, rows, side }: DiagramProps) {
  return (
    <figure class={side}>
      <h3>{diagram.title}</h3>
      <Canvas
        size={size}
        columns={WIDTH}
        rows={rows}
        shows={[diagram, skin]}
        paint={(pen) => paintDiagram(pen, stack, diagram, skin)}
      />
      <figcaption>
        {diagram.lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </figcaption>
    </figure>
  );
}

function Pieces({ comparison, skin, text, size }: ComparisonProps & { readonly size: number }) {
  const { hold, next, incoming } = comparison.picture;
  const held = hold?.figure ? [hold.figure] : [];
  const slotRows = next.some(({ height }) => height > 2) ? 3.6 : SLOT_ROWS;
  return (
    <div class="pieces" role="img" aria-label={comparison.situation}>
      {hold && (
        <div class="slot">
          <p>{text.match.hold}</p>
          <Figures figures={held} slots={1} slotRows={SLOT_ROWS} skin={skin} size={size} />
        </div>
      )}
      <div class="slot">
        <p>{text.match.next}</p>
        <Figures figures={next} slots={next.length} slotRows={slotRows} skin={skin} size={size} />
      </div>
      {incoming.length > 0 && <Incoming rows={incoming} size={size} label={comparison.waitingLabel} />}
    </div>
  );
}

/** Fills the box that the page gives it. */
export function ComparisonView(props: ComparisonProps) {
  const { comparison, skin } = props;
  const [element, box] = useBox();
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const height = (box?.height ?? 0) - WORDS_REM * rem;
  const cell = Math.min((box?.width ?? 0) / COLUMNS, height / Math.max(FEWEST_ROWS, comparison.height + 1));
  const size = Math.max(3, Math.floor(cell * devicePixelRatio));
  const rows = Math.max(comparison.height, Math.min(VISIBLE_ROWS, Math.floor((height * devicePixelRatio) / size)));
  const shared = { stack: comparison.picture.stack, skin, size, rows };
  const [played, better] = comparison.diagrams;
  return (
    <div ref={element} class="comparison" style={`--cell:${size / devicePixelRatio}px;--rows:${rows}`}>
      {box && (
        <>
          <DiagramView {...shared} diagram={played} side="played" />
          <Pieces {...props} size={Math.floor(0.8 * size)} />
          <DiagramView {...shared} diagram={better} side="better" />
        </>
      )}
    </div>
  );
}
