import { cleanChat, excerpt, isTournamentCode, normalCode, Refusal, type TournamentPerson } from "@wellduel/protocol";
import { newTournament } from "../../brackets/changes.ts";
import type { TournamentEvent } from "../../brackets/events.ts";
import { isIdle, pairingOf } from "../../brackets/schedule.ts";
import { changedSettings } from "../../brackets/settings.ts";
import type { TournamentState } from "../../brackets/state.ts";
import type { BotPool } from "../../rooms/bot-pool.ts";
import type { StoredTournament } from "../../storage/tournament-rows.ts";
import { accepted } from "../../storage/tournaments.ts";
import { newId, newTournamentCode } from "../../support/codes.ts";
import type { Runtime } from "../../support/runtime.ts";
import { canShowRules } from "../../tournaments/audience.ts";
import type { TournamentStore } from "../../tournaments/store.ts";
import type { Tournaments } from "../../tournaments/tournaments.ts";
import { watchOf } from "../../tournaments/watcher.ts";
import type { Handlers, Sender } from "./handler.ts";

export interface TournamentDependencies extends Runtime<"limits" | "randomBytes" | "wallMs"> {
  readonly tournaments: Tournaments;
  readonly tournamentStore: TournamentStore;
  readonly botPool: Pick<BotPool, "checkCouldRun">;
}

function checkCanShow({ client }: Sender, settings?: TournamentState["settings"]): void {
  if (!client.features.includes("tournaments")) throw new Refusal("needs_tournaments");
  if (settings && !canShowRules(client, settings)) throw new Refusal("needs_update");
}

/** Messages about tournaments. Each but a chat line is answered with the tournament. */
export function tournamentHandlers(dependencies: TournamentDependencies) {
  const { tournaments, tournamentStore: store, botPool, limits, wallMs } = dependencies;

  function requireProfile(sender: Sender): TournamentPerson {
    const { profile, name } = sender.client;
    checkCanShow(sender);
    if (!store.isOpen) throw new Refusal("storage_down");
    if (profile === null) throw new Refusal("needs_profile");
    return { id: profile, name };
  }

  /** It also charges for the answer, so that no change is made and then refused. */
  async function find(sender: Sender, typed: string): Promise<StoredTournament> {
    const code = normalCode(typed);
    checkCanShow(sender);
    async function look() {
      const known = tournaments.known(code);
      if (known || !isTournamentCode(code)) return known;
      sender.limits.takeDatabaseUse();
      return tournaments.read(code);
    }
    const found = await (watchOf(sender.membership, code) ? look() : sender.limits.guesses.attempt(look));
    if (!found) throw new Refusal("no_tournament", { given: excerpt(code) });
    checkCanShow(sender, found.state.settings);
    const { audience } = tournaments.of(code);
    audience.update(found);
    sender.limits.takeRoomMessages(audience.feed.characters);
    return found;
  }

  function change(sender: Sender, { code }: TournamentState, ...events: TournamentEvent[]): Promise<StoredTournament> {
    sender.limits.takeTournamentChange();
    return store.request(code, events);
  }

  return {
    async createTournament(sender, { type: _, ...settings }) {
      const organiser = requireProfile(sender);
      const options = { addressKey: sender.client.connection.address, limits };
      sender.limits.takeDatabaseUse();
      for (;;) {
        const state = newTournament(newTournamentCode(dependencies), organiser, settings, wallMs());
        checkCanShow(sender, state.settings);
        const answer = await store.write("createTournament", state, options);
        if (answer) return tournaments.answer(sender.membership, accepted(answer));
      }
    },

    async enterTournament(sender, { code }) {
      const { client, membership } = sender;
      const entrant = requireProfile(sender);
      const { state: before } = await find(sender, code);
      const isRepeated = watchOf(membership, before.code)?.enteredAs === entrant.id;
      const wasEntered = before.entrants.some(({ id }) => id === entrant.id);
      const stored = await change(sender, before, { kind: "enter", entrant }, { kind: "back", id: entrant.id });
      const room = stored.state.pairings[pairingOf(stored.state, entrant.id) ?? -1]?.room;
      const isSeated = membership.room?.code === room?.code && membership.room?.view.seatsOf(client).length;
      const comesBack = isIdle(before, entrant.id) || (room && !isSeated);
      tournaments.answer(membership, stored, { takesOver: true });
      const watch = watchOf(membership, before.code);
      if (watch) watch.enteredAs = entrant.id;
      if (isRepeated && wasEntered && !comesBack) throw new Refusal("already_entered");
    },

    async leaveTournament(sender, { code }) {
      const { id: by } = requireProfile(sender);
      const { state } = await find(sender, code);
      tournaments.answer(sender.membership, await change(sender, state, { kind: "leave", by }), { watches: false });
    },

    async watchTournament(sender, { code, watching = true }) {
      const { client, membership } = sender;
      if (!watching) return tournaments.stopWatching(membership, normalCode(code));
      const found = await find(sender, code);
      const id = client.quiet ? null : client.profile;
      const isBack = id !== null && isIdle(found.state, id);
      tournaments.answer(membership, isBack ? await change(sender, found.state, { kind: "back", id }) : found);
    },

    async startTournament(sender, { code }) {
      const { id: by } = requireProfile(sender);
      const { state: known } = await find(sender, code);
      if (by !== known.organiser.id) throw new Refusal("not_organiser");
      sender.limits.takeDatabaseUse();
      // Someone may have entered through another node a moment ago.
      const { entrants } = (await tournaments.read(known.code))?.state ?? known;
      const ratings = await store.read(
        "ratingsOf",
        entrants.map(({ id }) => id),
      );
      const start = { kind: "start", by, ratings, lot: newId(dependencies) } as const;
      tournaments.answer(sender.membership, await change(sender, known, start));
    },

    async manageTournament(sender, { code, action }) {
      const { id: by } = requireProfile(sender);
      const { state } = await find(sender, code);
      if (by !== state.organiser.id) throw new Refusal("not_organiser");
      if (action.kind === "configure") checkCanShow(sender, changedSettings(state.settings, action.settings));
      // Two bots may meet, and a pairing that could never be played would hold up the rest.
      if (action.kind === "addBot") botPool.checkCouldRun(state.entrants.some(({ botLevel }) => botLevel) ? 2 : 1);
      const stored = await change(sender, state, { kind: "manage", by, action, newId: newId(dependencies) });
      tournaments.answer(sender.membership, stored, { watches: false });
    },

    async tournamentChat(sender, { code: typed, text }) {
      const { client, membership } = sender;
      const code = normalCode(typed);
      checkCanShow(sender);
      const state = !client.quiet && watchOf(membership, code) && tournaments.known(code)?.state;
      if (!state) throw new Refusal("not_watching");
      const isSender = ({ id }: TournamentPerson) => id === client.profile;
      if (state.removed.some(isSender)) throw new Refusal("kept_out");
      // Before the text is checked, which is the costly part.
      sender.limits.takeChatLine();
      sender.limits.takeTournamentChange();
      const as = isSender(state.organiser) ? "organiser" : state.entrants.some(isSender) ? "entrant" : "onlooker";
      await tournaments.of(code).audience.chat.say(client, as, cleanChat(text));
      tournaments.of(code).reconcile();
    },
  } satisfies Partial<Handlers>;
}
