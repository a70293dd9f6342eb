import {
  ABSENT_MINUTES,
  PACES,
  type Range,
  SEEDINGS,
  TOURNAMENT_FORMATS,
  TOURNAMENT_WINS,
  type TournamentSettings,
} from "@wellduel/protocol";
import { tournamentTextIn } from "../i18n/tournament-texts.ts";
import type { TournamentFormLayer } from "../navigation/layers.ts";
import { action, type Choice, choice, type Field, numbersIn } from "../screens/controls.ts";
import { presetChoice, questionDialog } from "../screens/rule-changes.ts";
import type { TournamentFormScreen } from "../screens/tournament-screen.ts";
import type { Draft } from "./draft.ts";
import { nameProblem } from "./page-actions.ts";
import type { TournamentParts } from "./parts.ts";

const ABSENT_STEPS = [1, 2, 3, 5, 10, 15, 30, 60];

function settingChoices({ app }: TournamentParts, draft: Draft): Choice[] {
  const { text } = app;
  const { form, formats, paces } = tournamentTextIn(text);
  const { settings } = draft;
  const { format, firstTo, seeding, pace, custom } = settings;
  function setting<Name extends keyof TournamentSettings>(
    name: Name,
    label: string,
    values: readonly TournamentSettings[Name][],
    show: (value: TournamentSettings[Name]) => string,
  ): Choice {
    return choice(name, label, { values, value: settings[name], show, set: (value) => draft.set({ [name]: value }) });
  }
  const number = (
    name: "firstTo" | "finalFirstTo" | "absentMinutes",
    label: string,
    range: Range,
    show: (value: number) => string,
    values = numbersIn(range),
  ) =>
    choice(name, label, {
      values,
      typed: numbersIn(range),
      value: settings[name],
      show,
      set: (value) => draft.set({ [name]: value }),
    });
  const onOff = (isOn: boolean) => (isOn ? text.on : text.off);
  const { firstToWins } = text.settings;
  const rated = setting("rated", text.quick.rated, custom ? [false] : [false, true], onOff);
  return [
    { ...setting("format", form.format, TOURNAMENT_FORMATS, (each) => formats[each]), help: form.formatHelp[format] },
    format === "single" ? setting("thirdPlace", form.thirdPlace, [false, true], onOff) : [],
    number("firstTo", text.settings.firstTo, TOURNAMENT_WINS, firstToWins),
    format === "roundRobin"
      ? []
      : number("finalFirstTo", form.final, { ...TOURNAMENT_WINS, min: firstTo }, firstToWins),
    presetChoice(app, draft, text.settings.rules),
    {
      ...setting("seeding", form.seeding, SEEDINGS, (each) => form.seedings[each]),
      ...(seeding === "hand" && { help: form.handHelp }),
    },
    { ...setting("pace", form.pace, PACES, (each) => paces[each]), help: form.paceHelp[pace] },
    number("absentMinutes", form.absent, ABSENT_MINUTES, form.minutes, ABSENT_STEPS),
    setting("public", form.listing, [true, false], (isPublic) => (isPublic ? text.settings.public : form.byLink)),
    custom ? { ...rated, help: form.unratedHelp } : rated,
  ].flat();
}

export function formScreen(parts: TournamentParts, { code }: TournamentFormLayer, draft: Draft): TournamentFormScreen {
  const { app, requests } = parts;
  const { text, navigation, account, client } = app;
  const { form, list } = tournamentTextIn(text);
  const nameNow = () => account.profile?.name ?? draft.name ?? account.name;

  function create(): void {
    const title = draft.settings.title.trim() || form.defaultTitle(nameNow());
    draft.isSent = requests.sendAs(nameNow(), { type: "createTournament", ...draft.settings, title });
  }
  function save(saved: string): void {
    const settings = draft.edits;
    draft.isSent = settings !== null && client.status === "online";
    if (settings) requests.manage(saved, { kind: "configure", settings });
    else navigation.close("tournamentForm");
  }
  function submit(): void {
    if (draft.isSent) return;
    if (code === undefined) create();
    else save(code);
    app.shell.redraw();
  }
  function setName(typed: string): void {
    draft.name = typed;
    app.shell.redraw();
  }

  const title: Field = {
    kind: "field",
    id: "title",
    label: form.title,
    value: draft.settings.title,
    submit: (typed) => draft.set({ title: typed }),
  };
  const name: Field = { kind: "field", id: "name", label: text.home.name, value: nameNow(), submit: setName };
  return {
    kind: "tournamentForm",
    title: code === undefined ? list.create : form.editing,
    fields: account.profile ? [title] : [title, name],
    settings: settingChoices(parts, draft),
    rules: action("customRules", text.home.customRules, () =>
      navigation.open({ kind: "customRules", tab: "rules", draft }),
    ),
    problem: nameProblem(parts),
    actions: [
      action("submit", code === undefined ? form.create : form.save, submit),
      action("back", text.back, () => navigation.close("question", "tournamentForm")),
    ],
    dialog: questionDialog(app),
  };
}
