import { FRAMES_PER_SECOND } from "@wellduel/engine";
import type { App } from "../app.ts";
import { action, type Field } from "./controls.ts";
import type { Dialog } from "./dialogs.ts";
import { createRoom, type HomeScreen, homeScreen } from "./home.ts";
import { type ListScreen, listScreen } from "./lists.ts";
import { type LobbyScreen, lobbyScreen } from "./lobby.ts";
import { type MatchScreen, matchScreen } from "./match.ts";
import { type OptionsScreen, optionsScreen } from "./options.ts";
import { type ReplayScreen, replayScreen } from "./replay.ts";

export interface MessageScreen {
  readonly kind: "message";
  readonly dialog: Dialog;
}

export type Screen = HomeScreen | OptionsScreen | LobbyScreen | MatchScreen | ListScreen | ReplayScreen | MessageScreen;

function stoppedScreen(app: App): MessageScreen {
  const { connection } = app.text;
  const startOver = () => {
    app.notice = null;
    app.leave();
    app.client.start();
    app.changed();
  };
  const lines = app.notice ? [app.notice(app.text)] : [];
  const actions = [action("retry", connection.retry, startOver)];
  return { kind: "message", dialog: { id: "stopped", title: connection.stopped, lines, table: [], actions } };
}

function passwordScreen(app: App): MessageScreen {
  const { connection, errors, home } = app.text;
  const submit = (typed: string) => {
    app.password.set(typed.trim());
    app.notice = null;
    app.client.start();
    app.changed();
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
  const lines = [app.password.value ? errors.bad_password({}) : connection.askPassword];
  return {
    kind: "message",
    dialog: { id: "password", title: connection.private, lines, table: [], field, actions: [] },
  };
}

function enteringScreen(app: App): MessageScreen {
  const actions = [action("back", app.text.back, () => app.leave())];
  return { kind: "message", dialog: { id: "entering", title: app.text.home.entering, lines: [], table: [], actions } };
}

function loadingScreen({ text, archive }: App): MessageScreen {
  const actions = [action("back", text.back, () => archive.back())];
  return { kind: "message", dialog: { id: "loading", title: text.records.loading, lines: [], table: [], actions } };
}

function queueScreen(app: App): MessageScreen {
  const { quick, bots } = app.text;
  const playBot = () => createRoom(app, { bots: [app.preferences.botLevel], ready: true });
  const actions = [action("bot", bots.play, playBot), action("cancel", quick.cancel, () => app.commands.run("quit"))];
  return {
    kind: "message",
    dialog: { id: "queue", title: quick.searching, lines: [quick.widening], table: [], actions },
  };
}

/** What a client draws: all of its words, colours and controls, and none of its layout. */
export function screenOf(app: App): Screen {
  const { status, room, entering, game } = app.client;
  const { playback, page } = app.archive;
  if (playback) return replayScreen(app, playback);
  if (status === "stopped") return app.client.stoppedBy === "bad_password" ? passwordScreen(app) : stoppedScreen(app);
  if (app.archive.match) return loadingScreen(app);
  if (page) return listScreen(app, page);
  if (app.options.tab) return optionsScreen(app, app.options.tab);
  if (room && game.rules) {
    const inLobby = room.phase === "lobby" || app.overlay === "lobby";
    return inLobby ? lobbyScreen(app, room) : matchScreen(app, room, game.rules);
  }
  if (entering && status !== "online") return enteringScreen(app);
  if (app.client.queued) return queueScreen(app);
  return homeScreen(app);
}

/** One line for the edge of any screen: what is wrong with the connection, a notice, or a request. */
export function noticeOf({ client, notice, text, platform }: App, screen: Screen): string | null {
  const { status } = client;
  if (status === "stopped") return null;
  if (status === "reconnecting") return text.connection.reconnecting;
  if (screen.kind === "match" && screen.request) return screen.request;
  if (notice) return notice(text);
  return status === "connecting" && platform.serverUrl !== null ? text.connection.connecting : null;
}

/** What can change a screen by the passing of time alone. While these stay the same, there is nothing new to draw. */
export function movingParts({ client, archive, options, callOuts }: App): unknown[] {
  const { game, room } = client;
  const spansMs = [room?.countdownMs, room?.seats[0]?.reclaimMs, room?.seats[1]?.reclaimMs];
  const seconds = spansMs.map((ms) => ms && Math.ceil(client.leftOf(ms) / 1000));
  const clock = Math.floor(game.frame / FRAMES_PER_SECOND);
  return [
    clock,
    game.prediction?.waiting,
    archive.playback?.frame,
    options.trial?.view,
    callOuts.showing,
    ...seconds,
    ...game.boards,
  ];
}
