import { tournamentUrl } from "../connection/addresses.ts";
import { nameText } from "../i18n/names.ts";
import type { TournamentLayer, TournamentTab } from "../navigation/layers.ts";
import { type ChatBox, chatLines, sayField } from "../screens/chat.ts";
import { action, choice } from "../screens/controls.ts";
import type { Dialog } from "../screens/dialogs.ts";
import { inviteAt } from "../screens/invite.ts";
import { questionDialog } from "../screens/rule-changes.ts";
import type { TournamentScreen } from "../screens/tournament-screen.ts";
import type { Chat } from "../state/chat.ts";
import { memoize } from "../state/memoize.ts";
import { bracketOf } from "./bracket.ts";
import { botsDialog, entrantDialog } from "./entrant-dialogs.ts";
import { factsOf, statusOf } from "./header.ts";
import { entryOf, mainActions, moreActions, resultsLinks } from "./page-actions.ts";
import { pairingDialog } from "./pairing-dialogs.ts";
import { nextPairingOf } from "./pairings.ts";
import type { Shown } from "./parts.ts";
import { actList, entrantTable, podiumOf, roundRobinTable } from "./tables.ts";

/** A bracket may have 511 cards, and the page is drawn for every key. */
const listsOf = memoize(
  (_: Shown["view"], { words, ownId }: Shown) => [words, ownId],
  (_, shown) => ({
    bracket: bracketOf(shown),
    table: roundRobinTable(shown),
    entrants: entrantTable(shown),
    podium: podiumOf(shown),
    acts: actList(shown),
  }),
);

function chatBoxOf({ app }: Shown, chat: Chat, isOpen: boolean): ChatBox {
  const { text, client } = app;
  const speakers = new Map(
    chat.received.flatMap(({ from }) => (client.isSelf(from) ? [] : [[from.person ?? from.name, from] as const])),
  );
  return {
    isOpen,
    unread: chat.unread,
    hasOthers: true,
    lines: chatLines(text, chat),
    field: sayField(text, chat),
    name: null,
    people: [...speakers].map(([key, speaker]) => ({
      key,
      name: nameText(text, speaker),
      role: "",
      actions: [
        action(`mute-${key}`, chat.isMuted(speaker) ? text.people.unmute : text.people.mute, () =>
          chat.toggleMute(speaker),
        ),
      ],
    })),
  };
}

function dialogOf(shown: Shown): Dialog | null {
  const detail = shown.app.navigation.find("tournamentDetail");
  const question = questionDialog(shown.app);
  if (question || !detail) return question;
  if (detail.about === "bots") return botsDialog(shown);
  return detail.about === "entrant" ? entrantDialog(shown, detail.id) : pairingDialog(shown, detail);
}

export function tournamentScreen(shown: Shown, layer: TournamentLayer, chat: Chat): TournamentScreen {
  const { view, words, app, ownId } = shown;
  const { text, navigation, client, platform } = app;
  const { code, phase } = view;
  const lists = listsOf(view, shown);
  const offered = {
    table: lists.table,
    bracket: lists.bracket,
    entrants: true,
    chat: chat.isEnabled,
    acts: true,
    more: true,
  };
  const tabs = (["table", "bracket", "entrants", "chat", "acts", "more"] as const).filter((each) => offered[each]);
  const tab = tabs.find((each) => each === layer.tab) ?? tabs[0] ?? "entrants";
  function tabLabel(each: TournamentTab): string {
    if (each === "bracket" && lists.table) return words.bracket.pairings;
    return each === "chat" && chat.unread > 0 ? `${words.tabs.chat} (${chat.unread})` : words.tabs[each];
  }
  const serverUrl = client.lanUrl ?? platform.serverUrl ?? "";
  const url = tournamentUrl(serverUrl, code);
  return {
    kind: "tournament",
    code,
    phase,
    title: view.settings.title,
    facts: factsOf(shown),
    status: statusOf(shown),
    isCalled: nextPairingOf(view, ownId)?.pairing.status === "called",
    invite: phase === "open" ? inviteAt(app, words.links.invite, url, code) : null,
    entry: entryOf(shown),
    actions: mainActions(shown),
    ...lists,
    tab,
    tabIds: tabs,
    tabs: choice("tab", words.list.show, {
      values: tabs,
      value: tab,
      show: tabLabel,
      set: (each) => navigation.open({ ...layer, tab: each }),
    }),
    chat: chat.isEnabled ? chatBoxOf(shown, chat, tab === "chat") : null,
    markChatRead() {
      if (chat.unread === 0) return;
      chat.markRead();
      app.shell.redraw();
    },
    more: {
      links: [
        { id: "page", label: words.links.page, url },
        { id: "stream", label: words.links.stream, url: `${url}?overlay` },
        ...resultsLinks(shown, serverUrl),
      ],
      actions: moreActions(shown),
    },
    back: action("back", text.back, () => navigation.close("question", "tournamentDetail", "tournament")),
    dialog: dialogOf(shown),
  };
}
