import { Refusal } from "@wellduel/protocol";
import type { Runtime } from "../support/runtime.ts";
import type { Player, Roster } from "./roster.ts";
import type { RoundsView } from "./rounds.ts";

/** Puts a room's players in teams, if it has any. */
export class Teams {
  constructor(
    private readonly roster: Pick<Roster, "players" | "update" | "setWins">,
    private readonly rounds: Pick<RoundsView, "setup">,
    private readonly runtime: Runtime<"randomBytes">,
  ) {}

  /** For a newcomer. */
  get smallest(): number | undefined {
    const sizes = Array.from(
      { length: this.#count },
      (_, team) => this.roster.players.filter((each) => each.team === team).length,
    );
    return sizes.length > 0 ? sizes.indexOf(Math.min(...sizes)) : undefined;
  }

  assign(player: Player, team: number): void {
    this.#checkExists(team);
    this.roster.update(player, { team });
  }

  /** After the number of teams has changed. */
  dealInOrder(): void {
    this.#deal(this.roster.players);
  }

  shuffle(): void {
    this.#checkExists(0);
    const drawn = this.roster.players.map((player) => ({ player, lot: this.runtime.randomBytes(4).readUInt32BE() }));
    this.#deal(drawn.sort((a, b) => a.lot - b.lot).map(({ player }) => player));
  }

  get #count(): number {
    return this.rounds.setup.settings.teams ?? 0;
  }

  #checkExists(team: number): void {
    if (team < 0 || team >= this.#count) throw new Refusal("no_such_team", { given: String(team) });
  }

  /** New teams start a new count of wins. */
  #deal(players: readonly Player[]): void {
    for (const [index, player] of players.entries())
      this.roster.update(player, { team: this.#count > 0 ? index % this.#count : undefined });
    this.roster.setWins([]);
  }
}
