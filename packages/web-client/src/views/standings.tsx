import type { Parts, Standings } from "@wellduel/client-core";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { TeamMark } from "./team-mark.tsx";

/** It scrolls, and opens at the player's own row. */
export function StandingsTable({ standings, parts }: { readonly standings: Standings; readonly parts: Parts }) {
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const list = element.current;
    const row = list?.querySelector<HTMLElement>("[aria-current]");
    if (!list || !row || row.offsetTop + row.offsetHeight <= list.clientHeight) return;
    list.scrollTop = row.offsetTop - list.clientHeight / 2;
  }, []);
  const table = useMemo(
    () => (
      <table>
        <thead>
          <tr>
            {standings.head.map((label) => (
              <th key={label} scope="col">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {standings.rows.map(({ cells: [place, name, ...figures], team, own }, index) => (
            <tr key={index} aria-current={own || undefined}>
              <td>{place}</td>
              <th scope="row">
                <TeamMark team={team} />
                <bdi>{name}</bdi>
              </th>
              {figures.map((figure, column) => (
                <td key={column}>{figure}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    ),
    [JSON.stringify(standings)],
  );
  return (
    <section
      ref={element}
      class="standings"
      aria-label={parts.text.field.standings}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what has the focus
      tabIndex={0}
      // Here the arrows scroll, and do not move the focus.
      onKeyDown={(event) => /^Arrow(Up|Down)$/.test(event.key) && event.stopPropagation()}
    >
      {table}
    </section>
  );
}
