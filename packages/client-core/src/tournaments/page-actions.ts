import { fetchBytes } from "../connection/api.ts";
import { plainSetup } from "../custom-rules/rule-setup.ts";
import { errorText } from "../i18n/languages.ts";
import { type Action, action } from "../screens/controls.ts";
import type { ResultsFile, TournamentScreen } from "../screens/tournament-screen.ts";
import { hasFiles } from "../state/downloads.ts";
import { barrierOf } from "./header.ts";
import { nextPairingOf } from "./pairings.ts";
import type { Shown, TournamentParts } from "./parts.ts";
import { askingAction } from "./questions.ts";

/** Why the name that was given made no profile. Empty if nothing is wrong. */
export function nameProblem({ app: { account, text } }: TournamentParts): string {
  return account.refusal ? errorText(text, account.refusal) : "";
}

export function entryOf(shown: Shown): TournamentScreen["entry"] {
  const { view, words, app, requests, isOrganiser } = shown;
  if (view.phase !== "open" || isOrganiser || barrierOf(shown)) return null;
  const { account, preferences, platform, text } = app;
  // A made-up name such as "Player 1816" tells nobody who is in the bracket, so it is not offered.
  const hasName = account.profile ?? preferences.name ?? platform.offeredName;
  return {
    field: {
      kind: "field",
      id: "enter",
      label: text.home.name,
      value: hasName ? account.name : "",
      submitLabel: words.actions.enter,
      submit(typed) {
        requests.sendAs(typed, { type: "enterTournament", code: view.code });
        app.shell.redraw();
      },
    },
    problem: nameProblem(shown),
  };
}

function organiserActions(shown: Shown): Action[] {
  const { view, words, app, requests } = shown;
  const { code, phase, paused, entrants } = view;
  const { actions, questions } = words;
  if (!shown.isOrganiser || phase === "over") return [];
  if (phase === "running")
    return [
      action("pause", paused ? actions.resume : actions.pause, () =>
        requests.manage(code, { kind: "pause", paused: !paused }),
      ),
    ];
  const run = () => app.client.send({ type: "startTournament", code });
  const away = view.settings.pace === "live" ? entrants.filter(({ here }) => !here).length : 0;
  const lines = [...(away > 0 ? [questions.away(away)] : []), questions.startLine];
  const enter = action("enter", actions.play, () => app.client.send({ type: "enterTournament", code }));
  return [
    // With too few, the server's refusal says what to do.
    entrants.length < 2
      ? action("start", actions.start, run)
      : askingAction(shown, "start", { title: questions.start(entrants.length), lines, label: actions.start, run }),
    ...(barrierOf(shown) ? [] : [enter]),
    action("addBot", actions.addBot, () => app.navigation.open({ kind: "tournamentDetail", about: "bots" })),
    action("edit", words.form.edit, () => app.navigation.open({ kind: "tournamentForm", code })),
  ];
}

function withdrawal(shown: Shown): Action {
  const { view, words, app } = shown;
  const { questions } = words;
  return askingAction(shown, "withdraw", {
    title: questions.withdraw,
    lines: [view.phase === "open" ? questions.withdrawOpen : questions.withdrawRunning],
    label: words.actions.withdraw,
    run: () => app.client.send({ type: "leaveTournament", code: view.code }),
  });
}

export function mainActions(shown: Shown): Action[] {
  const { view, words, visits, ownId } = shown;
  const next = nextPairingOf(view, ownId);
  const [own, featured] = [next?.pairing.room, view.pairings[view.featured ?? -1]?.room];
  const isIn = next !== null || (view.phase === "open" && barrierOf(shown) === "entered");
  // In a league, one who has let a deadline pass is not called again until they watch anew.
  const isIdle =
    next !== null && !own && view.settings.pace === "league" && !view.entrants.find(({ id }) => id === ownId)?.here;
  return [
    isIdle
      ? action("here", words.actions.here, () => shown.app.client.send({ type: "watchTournament", code: view.code }))
      : [],
    own ? action("go", words.actions.go, () => visits.go("join", own)) : [],
    featured && !own ? action("watch", words.actions.watch, () => visits.go("watch", featured)) : [],
    organiserActions(shown),
    isIn ? withdrawal(shown) : [],
  ].flat();
}

const resultsFiles = ({ view }: Shown): ResultsFile[] => (view.pairings.length > 0 ? ["standings", "pairings"] : []);
const pathOf = (code: string, file: ResultsFile) => `tournaments/${code}/${file}.csv`;

/** One who can save no file is given the addresses of the results instead. */
export function resultsLinks(shown: Shown, serverUrl: string): TournamentScreen["more"]["links"] {
  const { view, words, app } = shown;
  const api = `${serverUrl.replace(/\/$/, "")}/api`;
  const files = hasFiles(app) ? [] : resultsFiles(shown);
  return files.map((id) => ({ id, label: words.actions[id], url: `${api}/${pathOf(view.code, id)}` }));
}

export function moreActions(shown: Shown): Action[] {
  const { view, words, app, api, requests, isOrganiser } = shown;
  const { code, settings } = view;
  const download = (file: ResultsFile) =>
    action(file, words.actions[file], () =>
      fetchBytes(api, { path: pathOf(code, file) }).then(
        (bytes) => app.download(`wellduel-${code}-${file}.csv`, bytes),
        (error) => app.notices.showError(error),
      ),
    );
  const draft = { setup: { ...plainSetup(settings.rules), custom: settings.custom ?? {} } };
  const cancel = askingAction(shown, "cancelTournament", {
    title: words.questions.cancel,
    lines: [words.questions.cancelLine],
    label: words.actions.cancel,
    run: () => requests.manage(code, { kind: "cancel" }),
  });
  return [
    action("rules", app.text.home.seeRules, () => app.navigation.open({ kind: "customRules", tab: "rules", draft })),
    ...(hasFiles(app) ? resultsFiles(shown).map(download) : []),
    ...(isOrganiser && view.phase !== "over" ? [cancel] : []),
  ];
}
