import { Card } from "./pairing-card.tsx";
import { type Line, rowsOf, type Tree } from "./tree-layout.ts";

/** In columns and rows, from the middle of one card to that of the next. It turns in the gap before the next. */
function pathOf({ from, to }: Line): string {
  const turn = from.column < to.column ? to.column : to.column + 1;
  return `M${from.column + 0.5} ${from.row + 0.5}H${turn}V${to.row + 0.5}H${to.column + 0.5}`;
}

function TreeView({ tree, current }: { readonly tree: Tree; readonly current: number | null }) {
  const { title, columns, rows, cards, lines, third } = tree;
  return (
    <section class="tree" style={{ "--columns": columns.length, "--rows": rows }}>
      {title && <h2>{title}</h2>}
      <div class="rounds">
        <svg viewBox={`0 0 ${columns.length} ${rows}`} preserveAspectRatio="none" aria-hidden="true">
          <path d={lines.map(pathOf).join("")} />
          <path
            class="own"
            d={lines
              .filter(({ isOwn }) => isOwn)
              .map(pathOf)
              .join("")}
          />
        </svg>
        {columns.map((name, index) => (
          <div key={index} class="round">
            <h3>{name}</h3>
            <ul>
              {cards
                .filter(({ column }) => column === index)
                .map(({ card, row }) => (
                  <li key={card.id} style={{ "--row": row }}>
                    {card.id === third?.id && <h3>{third.name}</h3>}
                    <Card card={card} isCurrent={card.id === current} />
                  </li>
                ))}
            </ul>
          </div>
        ))}
      </div>
    </section>
  );
}

/** In em, as bracket.css has them. */
export const CARD = { width: 12, height: 4.1 };
const HEADINGS_HEIGHT = 4.4;

/** In em. The style sheets choose a font size from it. */
function sizeOf(trees: readonly Tree[]) {
  return {
    "--width": CARD.width * Math.max(...trees.map(({ columns }) => columns.length)),
    "--height": CARD.height * rowsOf(trees) + HEADINGS_HEIGHT * trees.length,
  };
}

export function Trees({ trees, current }: { readonly trees: readonly Tree[]; readonly current: number | null }) {
  return (
    <div class="trees" style={sizeOf(trees)}>
      {trees.map((tree) => (
        <TreeView key={tree.title} tree={tree} current={current} />
      ))}
    </div>
  );
}
