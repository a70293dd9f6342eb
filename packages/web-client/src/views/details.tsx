import type { Dialog, Parts } from "@wellduel/client-core";
import { type Details, resultDetails } from "@wellduel/client-core/result-details";
import { useMemo, useState } from "preact/hooks";
import { ChartView } from "./chart.tsx";
import { Button } from "./controls.tsx";
import { Table } from "./dialog.tsx";

type UsedParts = Parts<"client" | "settings" | "navigation" | "notices" | "shell">;

interface DetailsViewProps {
  readonly details: Details;
  readonly parts: Parts<"navigation" | "notices" | "shell">;
  /** Whether they take the place of the dialog's own table, where there is no room for both. */
  readonly isOpen: boolean;
}

export function DetailsView({ details, parts, isOpen }: DetailsViewProps) {
  const { names, figures, clears, chart, labels } = details;
  const rows = [["", ...names], ...figures, ...clears];
  const table = useMemo(() => <Table rows={rows} />, [JSON.stringify(rows)]);
  return (
    <div class={`details ${isOpen ? "open" : ""} ${names.length > 2 ? "many" : ""}`}>
      <div class="match-chart">
        <ChartView chart={chart} size="small" parts={parts} />
      </div>
      <section
        aria-label={labels.show}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what has the focus
        tabIndex={0}
        // Here the arrows scroll, and do not move the focus.
        onKeyDown={(event) => /^Arrow(Up|Down)$/.test(event.key) && event.stopPropagation()}
      >
        {table}
      </section>
    </div>
  );
}

/** Nothing unless the dialog is a result. details.css puts them beside its table where there is room, and hides the button. */
export function ResultDetails({ dialog, parts }: { readonly dialog: Dialog | null; readonly parts: UsedParts }) {
  const [isOpen, setOpen] = useState(false);
  const details = resultDetails(parts, dialog);
  if (!details) return null;
  const label = isOpen ? details.labels.hide : details.labels.show;
  return (
    <>
      <DetailsView details={details} parts={parts} isOpen={isOpen} />
      <div class="details-switch">
        <Button action={{ kind: "action", id: "details", label, run: () => setOpen(!isOpen) }} small />
      </div>
    </>
  );
}
