import type { Bracket } from "@wellduel/client-core";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { CardList } from "./pairing-card.tsx";
import { Trees } from "./tree.tsx";
import { treesOf, withoutByes } from "./tree-layout.ts";

const NARROW = matchMedia("(max-width: 600px)");

interface BracketProps {
  readonly bracket: Bracket;
}

/** Scrolls the box alone, where `scrollIntoView` would move the page too. */
function useCentred<Box extends HTMLElement>(selector: string, when: unknown) {
  const box = useRef<Box>(null);
  useLayoutEffect(() => {
    const [outer, inner] = [box.current, box.current?.querySelector(selector)].map((each) =>
      each?.getBoundingClientRect(),
    );
    if (!outer || !inner) return;
    const offset = (start: "left" | "top", end: "right" | "bottom") =>
      inner[start] >= outer[start] && inner[end] <= outer[end]
        ? 0
        : (inner[start] + inner[end] - outer[start] - outer[end]) / 2;
    box.current?.scrollBy(offset("left", "right"), offset("top", "bottom"));
  }, [when]);
  return box;
}

/** A phone shows one round. Until another is chosen, it is that of the player's own pairing, and their own comes first. */
function OneRound({ bracket: { sections, current } }: BracketProps) {
  const [chosen, setChosen] = useState<string | null>(null);
  const rounds = sections.flatMap(({ id, title, rounds: all }) =>
    withoutByes(all).map((round) => ({ ...round, key: id + round.name, title: title === round.name ? "" : title })),
  );
  const shown =
    rounds.find(({ key }) => key === chosen) ??
    rounds.find(({ cards }) => cards.some(({ id }) => id === current)) ??
    rounds[0];
  const strip = useCentred<HTMLDivElement>('[aria-pressed="true"]', shown?.key);
  const cards = [...(shown?.cards ?? [])].sort((a, b) => Number(b.isOwn) - Number(a.isOwn));
  return (
    <div class="one-round">
      <div ref={strip} class="values">
        {rounds.map(({ key, title, name, cards: theirs }) => (
          <button
            key={key}
            type="button"
            class={theirs.some(({ status }) => status === "playing") ? "has-live" : undefined}
            aria-pressed={key === shown?.key}
            onClick={() => setChosen(key)}
          >
            {title && <small>{title}</small>} {name}
          </button>
        ))}
      </div>
      <CardList cards={cards} current={cards[0]?.id ?? null} />
    </div>
  );
}

function AllRounds({ bracket }: BracketProps) {
  const { isTree, sections, current } = bracket;
  const trees = useMemo(() => (isTree ? treesOf(bracket) : []), [bracket]);
  // Others' results must not move the view from under someone who is reading it.
  const cards = sections.flatMap(({ rounds }) => rounds.flatMap((round) => round.cards));
  const own = cards.find(({ id, isOwn }) => id === current && isOwn)?.id;
  const box = useCentred<HTMLDivElement>('.pairing[tabindex="0"]', own);
  return (
    <div ref={box} class={isTree ? "bracket" : "bracket round-robin"}>
      {isTree && <Trees trees={trees} current={current} />}
      {!isTree &&
        withoutByes(sections.flatMap(({ rounds }) => rounds)).map(({ name, cards: theirs }) => (
          <section key={name}>
            <h2>{name}</h2>
            <CardList cards={theirs} current={current} />
          </section>
        ))}
    </div>
  );
}

export function BracketView({ bracket }: BracketProps) {
  return NARROW.matches ? <OneRound bracket={bracket} /> : <AllRounds bracket={bracket} />;
}
