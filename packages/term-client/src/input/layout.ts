import type { Control, Dialog, PersonRow, Screen, SetUpMenu } from "@wellduel/client-core";
import { type Extras, lobbyControls } from "./lobby-extras.ts";
import { editorControls } from "./rules-editor.ts";

/** A screen's controls, in keyboard order. */
export interface Layout {
  readonly page: string;
  /** In the order that the arrows visit them. */
  readonly all: readonly Control[];
  /** Where each column is entered. The first has the focus at first. */
  readonly columns?: readonly Control[];
  /** It has a table, which takes the up and down keys if it is too long to show. */
  readonly scrolls?: boolean;
}

export const setUpControls = ({ choices, fields, actions, resume }: SetUpMenu) => [
  ...choices,
  ...fields,
  ...actions,
  resume,
];

export const dialogLayout = ({ id, choices = [], actions }: Dialog): Layout => ({
  page: id,
  all: [...choices, ...actions],
});

/**
 * `extras` are what a terminal adds to a lobby, or to the editor of its rules. That is a long page, so its focus returns to
 * the control `lastUsed` after a question, or after a table is entered.
 */
export function layoutOf(screen: Screen, extras: Extras, lastUsed?: string): Layout {
  const chat = "chat" in screen ? screen.chat : null;
  const actionsOf = (people: readonly PersonRow[]) => people.flatMap(({ actions }) => actions);
  if (chat?.isOpen)
    return {
      page: "chat",
      all: [chat.name ?? [], ...actionsOf(chat.people), chat.field].flat(),
      columns: [chat.field],
    };
  const { setUp, code } = (screen.kind === "match" && screen.tools) || {};
  if (setUp) return { page: "setUp", all: setUpControls(setUp) };
  if (code) return { page: "fumenCode", all: code.actions, scrolls: true };
  switch (screen.kind) {
    case "home": {
      const { rooms, servers, offer, tournaments = [] } = screen;
      const listed = [...tournaments, ...(rooms ?? [])].map(({ enter }) => enter);
      const right = [...(servers ? [servers.address, ...servers.recent] : listed), ...offer];
      const all = [screen.name, ...screen.games, screen.code ?? [], screen.language, ...screen.more, ...right].flat();
      return { page: "home", all, columns: [...screen.games.slice(0, 1), ...right.slice(0, 1)] };
    }
    case "options":
      return { page: "options", all: [screen.tabChoice, ...screen.controls, screen.back] };
    case "lobby":
      if (screen.dialog) return dialogLayout(screen.dialog);
      if (screen.people.isOpen) return { page: "people", all: actionsOf(screen.people.rows) };
      return { page: "lobby", all: lobbyControls(screen, extras) };
    case "customRules": {
      if (screen.dialog) return { page: screen.dialog.id, all: screen.dialog.actions };
      const all = editorControls(screen, extras.actions);
      return { page: "customRules", all, columns: all.filter(({ id }) => id === lastUsed) };
    }
    case "practice":
      return { page: "practice", all: [...screen.entries, ...screen.races.all, screen.fumen, screen.back] };
    case "replay":
      if (screen.code) return { page: "fumenCode", all: screen.code.actions, scrolls: true };
      if (!screen.dialog) return { page: "replay", all: [] };
      return { ...dialogLayout(screen.dialog), columns: screen.dialog.actions.slice(0, 1) };
    case "list": {
      if (screen.dialog) return { page: screen.dialog.id, all: screen.dialog.actions };
      const all = [
        ...screen.choices,
        ...screen.rows.map(({ open }) => open),
        screen.field ?? [],
        ...screen.actions,
      ].flat();
      return { page: screen.id, all };
    }
    default: {
      const line = screen.kind === "match" && screen.seatQueue ? [screen.seatQueue] : [];
      return {
        page: screen.dialog?.id ?? "",
        scrolls: screen.dialog?.standings !== undefined,
        all: screen.dialog ? [screen.dialog.field ?? [], ...screen.dialog.actions].flat() : line,
      };
    }
  }
}
