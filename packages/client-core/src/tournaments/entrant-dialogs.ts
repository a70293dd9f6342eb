import { botLevelChoice } from "../screens/bots.ts";
import { type Action, action, choice, numbersIn } from "../screens/controls.ts";
import type { Dialog } from "../screens/dialogs.ts";
import { personName } from "./pairings.ts";
import type { Shown } from "./parts.ts";
import { askingAction } from "./questions.ts";
import { entrantState } from "./tables.ts";

function removal(shown: Shown, id: string, name: string, isBot: boolean): Action {
  const { view, words, requests, ownId } = shown;
  const { questions } = words;
  const run = () => requests.manage(view.code, { kind: "remove", entrant: id });
  const question =
    view.phase === "open"
      ? {
          title: questions.remove(name),
          lines: isBot || id === ownId ? [] : [questions.removeLine],
          label: words.entrants.remove,
        }
      : { title: questions.withdrawOther(name), lines: [questions.withdrawRunning], label: words.actions.withdraw };
  return askingAction(shown, "remove", { ...question, run });
}

export function entrantDialog(shown: Shown, id: string): Dialog {
  const { view, words, app, requests, isOrganiser } = shown;
  const { text, navigation, records } = app;
  const index = view.entrants.findIndex((each) => each.id === id);
  const entrant = view.entrants[index];
  const person = entrant ?? view.removed.find((each) => each.id === id);
  const back = action("back", text.back, () => navigation.close("tournamentDetail"));
  if (!person) return { id: "entrant", title: words.entrants.withdrawn, lines: [], table: [], actions: [back] };

  const name = personName(text, view, person);
  const [isOpen, isBot] = [view.phase === "open", person.botLevel !== undefined];
  const profile = action("profile", text.profile.title, () => {
    navigation.close("tournamentDetail", "profile");
    records.openProfile(id);
  });
  const readmit = action("readmit", words.entrants.readmit, () => {
    navigation.close("tournamentDetail");
    requests.manage(view.code, { kind: "readmit", entrant: id });
  });
  const seeds = numbersIn({ min: 1, max: view.entrants.length });
  const seed = choice("seed", words.entrants.seed, {
    values: seeds,
    typed: seeds,
    value: index + 1,
    show: String,
    set: (wanted) => requests.manage(view.code, { kind: "seed", entrant: id, seed: wanted }),
  });
  const mayRemove = isOrganiser && entrant && !entrant.withdrawn && view.phase !== "over";
  const lines = entrant
    ? [entrantState(shown, entrant), isOpen ? "" : words.entrants.record(entrant.wins, entrant.losses)]
    : [words.entrants.removed];
  return {
    id: "entrant",
    title: name,
    lines: lines.filter(Boolean),
    table: [],
    choices: isOrganiser && isOpen && entrant ? [seed] : [],
    actions: [
      back,
      isBot ? [] : profile,
      mayRemove ? removal(shown, id, name, isBot) : [],
      isOrganiser && isOpen && !entrant ? readmit : [],
    ].flat(),
  };
}

/** It stays open, since bots are often added several at a time. */
export function botsDialog({ view, words, app, requests }: Shown): Dialog {
  const { botLevel } = app.preferences;
  return {
    id: "bots",
    title: words.actions.addBot,
    lines: [words.facts.entrants(view.entrants.length)],
    table: [],
    choices: [botLevelChoice(app, "botLevel", botLevel, (level) => app.settings.update({ botLevel: level }))],
    actions: [
      action("add", words.actions.addBot, () => requests.manage(view.code, { kind: "addBot", level: botLevel })),
      action("back", words.actions.done, () => app.navigation.close("tournamentDetail")),
    ],
  };
}
