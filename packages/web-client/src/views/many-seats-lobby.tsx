import { hexColour } from "@wellduel/client-core";
import type { PlayerGroup, PlayerList, PlayerRow } from "@wellduel/client-core/many-seats-lobby";
import { Button } from "./controls.tsx";

export { withManySeats } from "@wellduel/client-core/many-seats-lobby";

/** A narrow cell may cut off the status, so a tick comes first. */
function Player({ row: { name, own, ready, status, tags, manage } }: { readonly row: PlayerRow }) {
  const content = (
    <>
      <bdi>{name}</bdi>
      <small>
        {ready && <b aria-hidden="true">✓ </b>}
        {tags.map((tag) => `${tag} · `)}
        {ready ? <b>{status}</b> : status}
      </small>
    </>
  );
  return (
    <li class={own ? "own" : undefined}>
      {manage ? (
        <button type="button" title={`${manage.label}: ${name}`} onClick={manage.run}>
          {content}
        </button>
      ) : (
        <div title={name}>{content}</div>
      )}
    </li>
  );
}

function Group({ group: { team, summary, rows, join } }: { readonly group: PlayerGroup }) {
  return (
    <div class="group" style={team ? { "--team": hexColour(team.colour) } : undefined}>
      {team && (
        <header>
          <h3>
            <span aria-hidden="true">{team.mark}</span> {team.name} <small>{summary}</small>
          </h3>
          {join && (
            <button type="button" class="button small" aria-label={`${join.label}: ${team.name}`} onClick={join.run}>
              {join.label}
            </button>
          )}
        </header>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <ul tabIndex={0} aria-label={team?.name ?? summary}>
        {rows.map((row) => (
          <Player key={row.key} row={row} />
        ))}
      </ul>
    </div>
  );
}

export function Players({ list: { summary, groups, actions } }: { readonly list: PlayerList }) {
  return (
    <section class="card tight players">
      <header>
        <h2>{summary}</h2>
        {actions.map((action) => (
          <Button key={action.id} action={action} small repeats={action.id === "bot"} />
        ))}
      </header>
      <div class="groups">
        {groups.map((group, index) => (
          <Group key={index} group={group} />
        ))}
      </div>
    </section>
  );
}
