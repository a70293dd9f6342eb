import { hexColour, type Team } from "@wellduel/client-core";

export function TeamMark({ team }: { readonly team: Team | null }) {
  return (
    team && (
      <span class="team-mark" role="img" aria-label={team.name} style={`--team:${hexColour(team.colour)}`}>
        {team.mark}
      </span>
    )
  );
}
