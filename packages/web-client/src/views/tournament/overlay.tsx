import type { TournamentScreen } from "@wellduel/client-core";
import type { ComponentChildren } from "preact";
import { Entrants } from "./entrants.tsx";
import { fittingTrees, nextPairings } from "./overlay-layout.ts";
import { CardList } from "./pairing-card.tsx";
import { Podium } from "./podium.tsx";
import { CARD, Trees } from "./tree.tsx";

/** The first round of the largest bracket. */
const MOST_PAIRINGS = 128;
const PAIRINGS_BESIDE_TABLE = 6;

/** In em, as the style sheets have them. */
const NAME = { width: 12, height: 2.4 };
const TABLE = { width: 34, rowHeight: 2, restHeight: 6 };

interface FittedProps {
  readonly width: number;
  readonly height: number;
  readonly children: ComponentChildren;
}

/** Its content is sized in em, and its font is the largest at which that much of it fits. */
function Fitted({ width, height, children }: FittedProps) {
  return (
    <div class="fitted" style={{ "--width": width, "--height": height }}>
      <div>{children}</div>
    </div>
  );
}

/** The size of a grid of so many items, in about the shape of the screen. */
function gridOf(count: number, { width, height }: typeof CARD) {
  const columns = Math.max(1, Math.ceil(Math.sqrt((2 * count * height) / width)));
  return { width: columns * width, height: Math.max(1, Math.ceil(count / columns)) * height };
}

function Content({ screen: { bracket, table, entrants } }: { readonly screen: TournamentScreen }) {
  const trees = fittingTrees(bracket);
  if (trees)
    return (
      <div class="fitted">
        <Trees trees={trees} current={null} />
      </div>
    );
  if (bracket && table) {
    const next = nextPairings(bracket, PAIRINGS_BESIDE_TABLE);
    const height = Math.max(TABLE.rowHeight * table.rows.length + TABLE.restHeight, CARD.height * next.length);
    return (
      <Fitted width={TABLE.width + (next.length > 0 ? CARD.width : 0)} height={height}>
        <div class="table-and-next">
          <Entrants table={table} />
          {next.length > 0 && <CardList cards={next} current={null} />}
        </div>
      </Fitted>
    );
  }
  const next = bracket ? nextPairings(bracket, MOST_PAIRINGS) : [];
  if (next.length > 0) {
    return (
      <Fitted {...gridOf(next.length, CARD)}>
        <CardList cards={next} current={null} />
      </Fitted>
    );
  }
  const entered = entrants.rows.filter(({ isOut }) => !isOut);
  return (
    <Fitted {...gridOf(entered.length, NAME)}>
      <ul class="names">
        {entered.map(({ key, cells: [, name] }) => (
          <li key={key}>
            <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
    </Fitted>
  );
}

/** What a stream shows between matches. The tournament's code stays off it. */
export function TournamentOverlay({ screen }: { readonly screen: TournamentScreen }) {
  return (
    <main class="tournament-overlay" inert>
      <header>
        <h1>
          <bdi>{screen.title}</bdi>
        </h1>
        <p>{screen.facts.slice(0, 3).join(" · ")}</p>
      </header>
      {screen.podium && <Podium steps={screen.podium} />}
      <Content screen={screen} />
    </main>
  );
}
