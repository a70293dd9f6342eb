import { FEATURES, type PairingGames, pairingGames, type TournamentView } from "@wellduel/protocol";
import { type Api, fetchJson } from "../connection/api.ts";

/** The games of the pairing whose details are open. They are fetched again when its score changes. */
export class GameList {
  games: PairingGames["games"] = [];
  hasFailed = false;
  /** An index into `games`, where there are too many for a button each. */
  chosen = 0;
  #path: string | null = null;
  #version = "";

  constructor(
    private readonly api: Api,
    private readonly onChange: () => void,
  ) {}

  async follow(view: TournamentView | null | undefined, index: number | undefined): Promise<void> {
    const pairing = view?.pairings[index ?? -1];
    const path = view && pairing ? `tournaments/${view.code}/pairings/${index}?features=${FEATURES.join()}` : null;
    const version = `${path} ${pairing?.status} ${pairing?.wins}`;
    if (version === this.#version) return;
    if (path !== this.#path) Object.assign(this, { games: [], hasFailed: false, chosen: 0 });
    [this.#path, this.#version] = [path, version];
    if (path === null) return;
    const answer = await fetchJson(this.api, pairingGames, { path }).catch(() => null);
    if (version !== this.#version) return;
    this.hasFailed = answer === null;
    this.games = answer?.games ?? this.games;
    this.onChange();
  }
}
