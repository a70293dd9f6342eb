import { type Parts, type ReplayScreen, VISIBLE_ROWS } from "@wellduel/client-core";
import { useMemo } from "preact/hooks";
import { AllBoards } from "./all-boards.tsx";
import { ChoiceRow } from "./choice.tsx";
import { Button } from "./controls.tsx";
import { DialogBox, DialogWithChoices } from "./dialog.tsx";
import { DetailsView } from "./lazy-details.tsx";
import { FindingView, Marks, ReviewSide } from "./review.tsx";
import { ShareLink } from "./share-link.tsx";
import { TopBar } from "./top-bar.tsx";

type UsedParts = Parts<"navigation" | "notices" | "commands" | "shell">;

/** Stack heights are lines up from the bottom, and attacks are bars down from the top. The slider lies over them. */
function Timeline({ timeline, review, label }: Pick<ReplayScreen, "timeline" | "review"> & { readonly label: string }) {
  const { plots, frame, frames, seek } = timeline;
  const drawing = useMemo(
    () => (
      <svg
        viewBox={`0 0 ${(plots[0]?.heights.length ?? 1) - 1} ${VISIBLE_ROWS + 2}`}
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        {plots.map(({ heights, attacks }, seat) => (
          <g key={seat}>
            <polyline points={heights.map((height, point) => `${point},${VISIBLE_ROWS + 2 - height}`).join(" ")} />
            <path
              d={attacks.map((rows, point) => (rows > 0 ? `M${point - seat / 2} 0v${2 * rows + 2}` : "")).join("")}
            />
          </g>
        ))}
      </svg>
    ),
    [plots],
  );
  return (
    <div class="timeline">
      {drawing}
      <input
        type="range"
        aria-label={label}
        min={0}
        max={frames}
        value={frame}
        onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
      />
      {review && <Marks review={review} frames={frames} />}
    </div>
  );
}

export function Replay({ screen, parts }: { readonly screen: ReplayScreen; readonly parts: UsedParts }) {
  const { text } = parts;
  const { dialog, review, tools = [] } = screen;
  // A review has buttons of its own. The others still have their keys.
  const actions = screen.actions.filter(({ id }) => !review || id === "play");
  const back = screen.actions.flatMap((action) => (action.id === "details" ? { ...action, label: text.back } : []));
  return (
    <main class={review ? "match replay review" : "match replay"}>
      <TopBar
        caption={screen.verdict ?? screen.caption}
        clock={`${screen.clock} / ${screen.length}`}
        exit={text.back}
        parts={parts}
      />
      {review?.comparison ? (
        <FindingView review={review} skin={screen.skin} parts={parts} />
      ) : (
        <AllBoards screen={screen} parts={parts} />
      )}
      {review && <ReviewSide review={review} parts={parts} />}
      <footer>
        <Timeline timeline={screen.timeline} review={review} label={text.replay.timeline} />
        <div class="buttons">
          {actions.map((action) => (
            <Button key={action.id} action={action} repeats={action.id.endsWith("Frame")} />
          ))}
          {tools.map((tool) => (
            <Button
              key={tool.id}
              action={tool}
              shortcut={tool.key}
              main={tool.id === "takeOver" && Boolean(review?.comparison) && !dialog}
              repeats={tool.id.endsWith("Finding")}
            />
          ))}
          {!review && <ChoiceRow choice={screen.speed} text={text} />}
          {screen.link && <ShareLink link={{ label: text.replay.link, url: screen.link }} parts={parts} />}
        </div>
      </footer>
      {dialog && !dialog.details && <DialogWithChoices key={dialog.id} dialog={dialog} text={text} />}
      {dialog?.details && (
        <DialogBox dialog={{ ...dialog, actions: back }}>
          <DetailsView details={dialog.details} parts={parts} isOpen />
        </DialogBox>
      )}
    </main>
  );
}
