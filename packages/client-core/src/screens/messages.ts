import { action, type Field } from "./controls.ts";
import type { Dialog } from "./dialogs.ts";
import type { Parts } from "./parts.ts";

type UsedParts = Parts<"client" | "navigation" | "rooms" | "password" | "notices" | "shell">;

/** A screen that is only a dialog. */
export interface MessageScreen {
  readonly kind: "message";
  readonly dialog: Dialog;
}

export function messageScreen(dialog: Pick<Dialog, "id" | "title" | "actions"> & Partial<Dialog>): MessageScreen {
  return { kind: "message", dialog: { lines: [], table: [], ...dialog } };
}

export function stoppedScreen(parts: UsedParts): MessageScreen {
  const { connection } = parts.text;
  const startOver = () => {
    parts.notices.clear();
    parts.rooms.leave();
    parts.client.start();
    parts.shell.redraw();
  };
  const reason = parts.notices.latest;
  const lines = reason ? [reason(parts.text)] : [];
  const actions = [action("retry", connection.retry, startOver)];
  return messageScreen({ id: "stopped", title: connection.stopped, lines, actions });
}

/** The page of a link was asked for before the password was known, and refused. */
function loadPageAgain({ navigation: { page }, records, replays }: Parts<"navigation" | "records" | "replays">): void {
  if (page?.kind === "leaderboard" || page?.kind === "profile" || page?.kind === "tournaments") records.retry(page);
  else if (page?.kind === "replay" && page.match) replays.open(page.match, page.review);
}

export function passwordScreen(parts: UsedParts & Parts<"records" | "replays">): MessageScreen {
  const { connection, errors, home } = parts.text;
  const submit = (typed: string) => {
    parts.password.set(typed.trim());
    parts.notices.clear();
    parts.client.start();
    loadPageAgain(parts);
    parts.shell.redraw();
  };
  const field: Field = {
    kind: "field",
    id: "password",
    label: connection.password,
    value: "",
    submitLabel: home.join,
    isSecret: true,
    clearsOnSubmit: true,
    submit,
  };
  const lines = [parts.password.value ? errors.bad_password({}) : connection.askPassword];
  return messageScreen({ id: "password", title: connection.private, lines, field, actions: [] });
}

export function enteringScreen(parts: UsedParts): MessageScreen {
  const actions = [action("back", parts.text.back, () => parts.rooms.leave())];
  return messageScreen({ id: "entering", title: parts.text.home.entering, actions });
}

export function loadingScreen({ text, navigation }: UsedParts): MessageScreen {
  const actions = [action("back", text.back, () => navigation.back())];
  return messageScreen({ id: "loading", title: text.records.loading, actions });
}
