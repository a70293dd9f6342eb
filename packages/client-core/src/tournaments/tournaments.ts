import type { ServerMessage, TournamentView } from "@wellduel/protocol";
import type { Api } from "../connection/api.ts";
import { tournamentTextIn } from "../i18n/tournament-texts.ts";
import type { TournamentFormLayer } from "../navigation/layers.ts";
import type { TournamentHooks } from "../navigation/tournament-loader.ts";
import type { AllParts } from "../screens/parts.ts";
import type { Screen, TournamentPage, TournamentScreens } from "../screens/screen.ts";
import { Chat } from "../state/chat.ts";
import type { Device } from "../state/device.ts";
import type { StoredRecord } from "../state/store.ts";
import { Calls } from "./calls.ts";
import { Draft, NEW_TOURNAMENT } from "./draft.ts";
import { EnteredTournaments } from "./entered.ts";
import { formScreen } from "./form.ts";
import { GameList } from "./game-list.ts";
import { statusOf } from "./header.ts";
import { Overlay } from "./overlay.ts";
import { shownOf, type TournamentParts } from "./parts.ts";
import { askFirst } from "./questions.ts";
import { Requests } from "./requests.ts";
import { RoomVisits } from "./room-visits.ts";
import { callNotice, pageScreen, titleOf, withTournaments } from "./screens.ts";
import { WatchList } from "./watch-list.ts";

/** Long enough to be noticed during a game. */
const ENDING_MS = 15_000;

interface TournamentsSetup {
  readonly api: Api;
  readonly device: Device;
  readonly record: StoredRecord;
}

/** The composition root of all that loads on demand for tournaments. */
export class Tournaments implements TournamentHooks, TournamentScreens {
  readonly #parts: TournamentParts;
  readonly #entered: EnteredTournaments | null;
  readonly #overlay: Overlay | null;
  readonly #drafts = new WeakMap<TournamentFormLayer, Draft>();
  /** A display stays with the tournament that it was opened at. */
  #displayed: string | undefined;

  constructor(
    private readonly app: AllParts,
    { api, device, record }: TournamentsSetup,
  ) {
    const { client, navigation, rooms, account, notices, shell } = app;
    const { clock, quiet, serverUrl } = app.platform;
    const onChange = () => shell.redraw();
    const newChat = (code: string) =>
      new Chat({
        ...{ client, notices, device, clock, onChange },
        isEnabled: () => app.preferences.chat && !quiet,
        send: (text) => client.send({ type: "tournamentChat", code, text }),
      });
    function askToUndo(count: number, run: () => void): void {
      const { undo, undoLine, undoAnswer, no } = tournamentTextIn(app.text).questions;
      if (navigation.page?.kind === "tournament")
        askFirst(navigation, no, { title: undo(count), lines: [undoLine], label: undoAnswer, run });
    }
    const watchList = new WatchList({ client, clock, newChat });
    const onCall = () => shell.called?.(tournamentTextIn(app.text).room.called);
    this.#parts = {
      ...{ app, api, watchList },
      calls: new Calls({ client, watchList, clock, onCall, onChange }),
      visits: new RoomVisits({ client, navigation, rooms, notices, watchList, clock }),
      requests: new Requests({ client, account, notices, askToUndo }),
      gameList: new GameList(api, onChange),
    };
    this.#entered = quiet || serverUrl === null ? null : new EnteredTournaments(record, serverUrl);
    this.#overlay = quiet
      ? new Overlay({ client, rooms, clock, view: () => watchList.get(this.#displayed)?.view })
      : null;
  }

  get title(): string | null {
    return titleOf(this.#parts);
  }

  get notice(): string | null {
    return callNotice(this.#parts);
  }

  page(layer: TournamentPage): Screen {
    const draft = layer.kind === "tournamentForm" && this.#draftOf(layer);
    return draft ? formScreen(this.#parts, layer, draft) : pageScreen(this.#parts, layer);
  }

  adapt(screen: Screen): Screen {
    return withTournaments(this.#parts, screen);
  }

  receive(message: ServerMessage): boolean {
    const { watchList, requests, visits } = this.#parts;
    this.#formAnswered(message);
    const code = message.type === "tournament" || message.type === "tournamentChange" ? message.code : undefined;
    const before = watchList.get(code)?.view;
    watchList.receive(message);
    const view = watchList.get(code)?.view;
    if (view) this.#changed(view, before);
    if (requests.receive(message)) return true;
    if (message.type !== "error") return false;
    // The page says so, if it is open.
    if (message.code === "no_tournament") this.#entered?.set(String(message.detail?.given), false);
    return message.code === "no_tournament" || (message.code === "room_closed" && visits.wasDecided);
  }

  reconcile(): void {
    const { watchList, calls, visits, gameList } = this.#parts;
    const { navigation } = this.app;
    if (this.#overlay) this.#displayed ??= navigation.find("tournament")?.code;
    visits.reconcile();
    const [page, detail] = [navigation.find("tournament"), navigation.find("tournamentDetail")];
    const wanted = [page?.code, visits.code, this.#displayed, ...(this.#entered?.codes ?? [])];
    watchList.set(wanted.filter((code) => code !== undefined));
    const open = watchList.get(page?.code);
    if (page?.tab === "chat" && navigation.page === page) open?.chat.markRead();
    gameList.follow(open?.view, detail?.about === "pairing" ? detail.pairing : undefined);
    calls.reconcile();
    this.#overlay?.reconcile();
  }

  stop(): void {
    const { watchList, calls, visits } = this.#parts;
    for (const part of [watchList, calls, visits, this.#overlay]) part?.stop();
  }

  #draftOf(layer: TournamentFormLayer): Draft | undefined {
    const settings = layer.code === undefined ? NEW_TOURNAMENT : this.#parts.watchList.get(layer.code)?.view?.settings;
    if (settings && !this.#drafts.has(layer))
      this.#drafts.set(layer, new Draft(settings, () => this.app.shell.redraw()));
    return this.#drafts.get(layer);
  }

  /** After a refusal the form stays as it was filled in. */
  #formAnswered(message: ServerMessage): void {
    const { navigation } = this.app;
    const layer = navigation.find("tournamentForm");
    const draft = layer && this.#drafts.get(layer);
    if (!layer || !draft?.isSent) return;
    if (message.type === "error" || message.type === "welcome") draft.isSent = false;
    if (message.type !== "tournament" && message.type !== "tournamentChange") return;
    if (layer.code === undefined ? this.#parts.watchList.get(message.code) : message.code !== layer.code) return;
    // Back then leads to the title screen, and not to a list that lacks the new tournament.
    if (layer.code === undefined) {
      navigation.closePages();
      navigation.openTournament(message.code);
    } else navigation.close("tournamentForm");
  }

  #changed(view: TournamentView, before: TournamentView | null | undefined): void {
    const { client, navigation, notices } = this.app;
    if (client.profile !== undefined) this.#entered?.follow(view, client.profile?.id ?? "");
    const isOnScreen = navigation.find("tournament")?.code === view.code || this.#parts.visits.code === view.code;
    if (before && before.phase !== "over" && view.phase === "over" && !isOnScreen)
      notices.show(() => `${view.settings.title}: ${statusOf(shownOf(this.#parts, view))}`, ENDING_MS);
  }
}
