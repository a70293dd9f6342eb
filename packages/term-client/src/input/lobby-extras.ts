import type { Action, Parts, Screen } from "@wellduel/client-core";

type UsedParts = Parts<"notices" | "commands" | "navigation">;

const ADVICE_MS = 20_000;

/** What a terminal's lobby has beside the room's own actions: the invite's other forms, the chat, the people and the options. */
export class LobbyExtras {
  /** The invite whose QR code is on screen. */
  qrUrl: string | null = null;

  constructor(
    private readonly parts: UsedParts,
    private readonly copy: (text: string) => void,
  ) {}

  of(screen: Screen): Action[] {
    if (screen.kind !== "lobby") {
      this.qrUrl = null;
      return [];
    }
    const { parts } = this;
    const { invite, chat, people } = parts.text;
    const url = screen.invite?.url;
    const extra = (id: string, label: string, run: () => void): Action => ({ kind: "action", id, label, run });
    const copy = (link: string) => {
      this.copy(link);
      parts.notices.show((text) => text.invite.sentToClipboard);
    };
    const showQr = (link: string) => {
      this.qrUrl = link;
    };
    const advise = () => parts.notices.show((text) => text.invite.advice, ADVICE_MS);
    return [
      ...(url ? [extra("copy", invite.copy, () => copy(url)), extra("qr", invite.qr, () => showQr(url))] : []),
      ...(screen.invite?.limit ? [extra("elsewhere", invite.elsewhere, advise)] : []),
      ...(screen.chat ? [extra("chat", chat.title, () => parts.commands.run("chat"))] : []),
      ...(screen.people.rows.length > 0
        ? [extra("people", people.title, () => parts.navigation.open({ kind: "people" }))]
        : []),
      screen.options,
    ];
  }
}
