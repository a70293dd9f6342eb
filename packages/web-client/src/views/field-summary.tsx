import type { BoardField, Choice } from "@wellduel/client-core";
import { Button } from "./controls.tsx";
import { TeamMark } from "./team-mark.tsx";

/** Where there is no room for every strategy, one button steps through them. */
function Strategies({ choice, isCramped }: { readonly choice: Choice; readonly isCramped: boolean }) {
  const keepFocus = (event: Event) => event.preventDefault();
  if (isCramped) {
    return (
      <button
        type="button"
        class="button small strategy"
        data-repeats={choice.id}
        onMouseDown={keepFocus}
        onClick={() => choice.step?.(1)}
      >
        <small>{choice.label}</small> {choice.value}
      </button>
    );
  }
  return (
    <div class="values strategy">
      {choice.options().map(({ label, isChosen, choose }) => (
        <button
          key={label}
          type="button"
          aria-label={`${choice.label}: ${label}`}
          aria-pressed={isChosen}
          onMouseDown={keepFocus}
          onClick={choose}
        >
          {label}
        </button>
      ))}
    </div>
  );
}

/** How many are left, how the player aims or has fared, and who has gone out. */
export function FieldSummary({ field, isCramped }: { readonly field: BoardField; readonly isCramped: boolean }) {
  const { left, teams, attackers, strategy, status, followAction, news } = field;
  return (
    <div class="summary">
      <div class="counts">
        <b>{left}</b>
        <div>
          {teams.map((team) => (
            <span key={team.mark}>
              <TeamMark team={team} />
              {team.left}
            </span>
          ))}
        </div>
      </div>
      {strategy && <Strategies choice={strategy} isCramped={isCramped} />}
      {strategy && (
        <p class="attackers">
          {attackers && <i class="attacker" />}
          {attackers}
        </p>
      )}
      <p class="outcome" role="status">
        {status}
      </p>
      {followAction && <Button action={followAction} small />}
      <ul class="feed">
        {news.map(({ seat, words }) => (
          <li key={seat}>{words}</li>
        ))}
      </ul>
    </div>
  );
}
