import type { ListScreen, Parts } from "@wellduel/client-core";
import { ChartView } from "./chart.tsx";
import { ListTable } from "./list-table.tsx";

interface OverviewProps {
  readonly overview: NonNullable<ListScreen["overview"]>;
  readonly parts: Parts<"navigation" | "notices" | "shell">;
}

export function ProfileOverview({ overview: { totals, charts, bests, tournaments, note }, parts }: OverviewProps) {
  return (
    <>
      {totals.length > 0 && (
        <dl class="totals">
          {totals.map(({ label, value, detail }) => (
            <div key={label} class="card">
              <dt>{label}</dt>
              <dd>{value}</dd>
              {detail && <dd class="note">{detail}</dd>}
            </div>
          ))}
        </dl>
      )}
      {charts.length > 0 && (
        <div class="charts">
          {charts.map((chart) => (
            <div key={chart.title} class="card">
              <ChartView chart={chart} size="large" parts={parts} />
            </div>
          ))}
        </div>
      )}
      {[bests, tournaments].map(
        (list) =>
          list && (
            <section key={list.title} class="card tight">
              <h2>{list.title}</h2>
              <ListTable {...list} />
            </section>
          ),
      )}
      {note && <p class="note">{note}</p>}
    </>
  );
}
