import type { PairingCard, PairingSide } from "@wellduel/client-core";

function Side({ side: { name, isKnown, seed, score, outcome, isOwn } }: { readonly side: PairingSide }) {
  return (
    <span class={`entrant ${outcome ?? ""} ${isOwn ? "own" : ""} ${isKnown ? "" : "unknown"}`} aria-hidden="true">
      <span class="seed">{seed}</span>
      <bdi>{name}</bdi>
      <span class="score">{score}</span>
    </span>
  );
}

interface CardProps {
  readonly card: PairingCard;
  /** Tab stops at this one card of a bracket, which may have 500. The arrows reach the rest. */
  readonly isCurrent: boolean;
}

export function Card({ card: { number, status, note, sides, isOwn, open }, isCurrent }: CardProps) {
  return (
    <button
      type="button"
      class={`pairing ${status} ${isOwn ? "own" : ""}`}
      tabIndex={isCurrent ? 0 : -1}
      data-arrows
      title={open.label}
      onClick={open.run}
    >
      <span class="unseen">{open.label}</span>
      <span class="number" aria-hidden="true">
        {number}
      </span>
      {note && (
        <span class="tag" aria-hidden="true">
          {note}
        </span>
      )}
      <Side side={sides[0]} />
      <Side side={sides[1]} />
    </button>
  );
}

export function CardList({
  cards,
  current,
}: {
  readonly cards: readonly PairingCard[];
  readonly current: number | null;
}) {
  return (
    <ul class="pairings">
      {cards.map((card) => (
        <li key={card.id}>
          <Card card={card} isCurrent={card.id === current} />
        </li>
      ))}
    </ul>
  );
}
