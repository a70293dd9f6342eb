import type { Action, Control, LobbyScreen, Parts, Screen } from "@wellduel/client-core";
import { withCustomRules } from "@wellduel/client-core/custom-rules-lobby";
import { withManySeats } from "@wellduel/client-core/many-seats-lobby";
import { type PlayerPage, PlayerPages } from "./player-pages.ts";

type UsedParts = Parts<"notices" | "commands" | "navigation"> &
  Parameters<typeof withManySeats>[0] &
  Parameters<typeof withCustomRules>[0];

const ADVICE_MS = 20_000;

const extra = (id: string, label: string, run: () => void): Action => ({ kind: "action", id, label, run });

export interface Extras {
  /** The invite's other forms, the chat, the people and the options. In the editor of the rules, copying their link. */
  readonly actions: readonly Action[];
  /** In a room of many seats. */
  readonly page: PlayerPage | null;
}

/** In the order that the arrows visit them. */
export function lobbyControls({ actions, players, fields, settings, rules }: LobbyScreen, extras: Extras): Control[] {
  const { pager, lines = [] } = extras.page ?? {};
  const rows = lines.flatMap((line) => ("row" in line && line.row.manage) || []);
  return [actions, players?.actions ?? [], fields, settings, rules ?? [], pager ?? [], rows, extras.actions].flat();
}

/** What a terminal's lobby has beside the room's own controls. */
export class LobbyExtras {
  /** The invite whose QR code is on screen. */
  qrUrl: string | null = null;
  readonly #pages = new PlayerPages();

  constructor(
    private readonly parts: UsedParts,
    private readonly toClipboard: (text: string) => void,
  ) {}

  addTo(shown: Screen): { screen: Screen; extras: Extras } {
    if (shown.kind !== "lobby") {
      if (shown.kind !== "tournament") this.qrUrl = null;
      this.#pages.reset();
      const link = shown.kind === "customRules" && shown.tab === "setups" ? shown.setups.link : null;
      return { screen: shown, extras: { actions: link ? [this.copy("copy", link.url)] : [], page: null } };
    }
    const screen = withCustomRules(this.parts, withManySeats(this.parts, shown));
    return {
      screen,
      extras: { actions: this.#actions(screen), page: screen.players && this.#pages.of(screen.players) },
    };
  }

  qr(url: string): Action {
    return extra("qr", this.parts.text.invite.qr, () => {
      this.qrUrl = url;
    });
  }

  copy(id: string, url: string): Action {
    return extra(id, this.parts.text.invite.copy, () => {
      this.toClipboard(url);
      this.parts.notices.show((text) => text.invite.sentToClipboard);
    });
  }

  #actions(screen: LobbyScreen): Action[] {
    const { parts } = this;
    const { invite, chat, people } = parts.text;
    const url = screen.invite?.url;
    const advise = () => parts.notices.show((text) => text.invite.advice, ADVICE_MS);
    return [
      ...(url ? [this.copy("copy", url), this.qr(url)] : []),
      ...(screen.invite?.limit ? [extra("elsewhere", invite.elsewhere, advise)] : []),
      ...(screen.chat ? [extra("chat", chat.title, () => parts.commands.run("chat"))] : []),
      ...(screen.people.rows.length > 0
        ? [extra("people", people.title, () => parts.navigation.open({ kind: "people" }))]
        : []),
      screen.options,
    ];
  }
}
