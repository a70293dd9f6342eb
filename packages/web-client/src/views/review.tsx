import type { Parts, ReplayScreen, ReviewPane } from "@wellduel/client-core";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ChoiceRow } from "./choice.tsx";
import { ComparisonView } from "./comparison.tsx";
import { Button } from "./controls.tsx";

interface ReviewProps {
  readonly review: ReviewPane;
  readonly parts: Parts;
}

const MARK_REM = 1.3;

/** As CSS: a mark's place, moved aside just enough that it hides no other. `percents` ascend. */
function leftOf(percents: readonly number[], index: number): string {
  const pushed = percents.slice(0, index + 1).map((percent, each) => `${percent}% + ${(index - each) * MARK_REM}rem`);
  return `min(max(${pushed.join()}), 100% - ${(percents.length - 1 - index) * MARK_REM}rem)`;
}

/** Over the timeline. The list has the same findings, so these are only for a pointer. */
export function Marks({ review, frames }: { readonly review: ReviewPane; readonly frames: number }) {
  const inOrder = review.findings.toSorted((a, b) => a.frame - b.frame);
  const percents = inOrder.map(({ frame }) => (100 * frame) / Math.max(1, frames));
  return (
    <div class="marks" aria-hidden="true">
      {inOrder.map(({ rank, isChosen, choose }, index) => (
        <button
          key={rank}
          type="button"
          tabIndex={-1}
          class={isChosen ? "rank chosen" : "rank"}
          style={`left:${leftOf(percents, index)}`}
          onClick={choose}
        >
          {rank}
        </button>
      ))}
    </div>
  );
}

function Findings({ review }: Pick<ReviewProps, "review">) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(
    () =>
      void list.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest", inline: "nearest" }),
    [review.findings.find(({ isChosen }) => isChosen)?.frame],
  );
  return (
    <ol ref={list} aria-label={review.findingsLabel}>
      {review.findings.map(({ rank, frame, time, reason, cost, isChosen, choose }) => (
        <li key={frame}>
          <button type="button" aria-current={isChosen} onClick={choose}>
            <span class={isChosen ? "rank chosen" : "rank"}>{rank}</span>
            <time>{time}</time>
            <span class="reason">{reason}</span>
            <b>{cost}</b>
          </button>
        </li>
      ))}
    </ol>
  );
}

export function ReviewSide({ review, parts }: ReviewProps) {
  const { status, percent, control, board } = review;
  return (
    <aside class="card findings">
      {board && <ChoiceRow choice={board} text={parts.text} />}
      <div class="state">
        {/* The percentage changes too often to be read out. */}
        {percent !== null && <p aria-hidden="true">{status}</p>}
        <p role="status">{percent === null && status}</p>
        {control && <Button action={control} small />}
      </div>
      {percent !== null && <progress aria-label={parts.text.replay.review} max={100} value={percent} />}
      {review.findings.length > 0 && <Findings review={review} />}
    </aside>
  );
}

export function FindingView({ review, parts, skin }: ReviewProps & Pick<ReplayScreen, "skin">) {
  const { comparison } = review;
  if (!comparison) return null;
  return (
    <section class="finding">
      <header aria-live="polite" aria-atomic="true">
        <h2>{comparison.reason}</h2>
        <p>
          {comparison.heading} · {comparison.cost}
        </p>
        <p class="unseen">{comparison.diagrams.map(({ title, lines }) => `${title}: ${lines[0]}.`).join(" ")}</p>
      </header>
      <ComparisonView comparison={comparison} skin={skin} text={parts.text} />
    </section>
  );
}
