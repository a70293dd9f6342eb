import type { OrganiserAction, Pairing, PairingGames } from "@wellduel/protocol";
import { nameText } from "../i18n/names.ts";
import type { TournamentDetailLayer } from "../navigation/layers.ts";
import { type Action, action, choice, numbersIn } from "../screens/controls.ts";
import type { Dialog } from "../screens/dialogs.ts";
import { cardOf, resultLine, roundName } from "./bracket.ts";
import { entrantName, numberOf, scoreText } from "./pairings.ts";
import type { Shown } from "./parts.ts";
import { askingAction } from "./questions.ts";

type PairingLayer = Extract<TournamentDetailLayer, { pairing: number }>;
type Body = Pick<Dialog, "actions" | "choices"> & { readonly lines?: readonly string[] };

/** More games than this are chosen from a list. */
const MOST_GAME_BUTTONS = 3;

function gameText(
  { words, app }: Shown,
  { counts, winner, players }: PairingGames["games"][number],
  index: number,
): string {
  const game = words.pairing.numbered(index + 1);
  return counts && winner !== null
    ? words.pairing.wonBy(game, nameText(app.text, players[winner]))
    : words.pairing.notCounted(game);
}

function replaysOf(shown: Shown): Body {
  const { gameList, words, app } = shown;
  const { games, chosen, hasFailed } = gameList;
  const watch = games.map((game, index) =>
    action(`game-${index}`, gameText(shown, game, index), () => app.replays.open(game.id)),
  );
  if (games.length <= MOST_GAME_BUTTONS) return { actions: watch, lines: hasFailed ? [words.pairing.gamesFailed] : [] };
  const game = choice("game", words.pairing.game, {
    values: [...games.keys()],
    value: chosen,
    show: (index) => watch[index]?.label ?? "",
    set(index) {
      gameList.chosen = index;
      app.shell.redraw();
    },
  });
  return { choices: [game], actions: [action("watchReplay", words.pairing.watchReplay, () => watch[chosen]?.run())] };
}

function details(shown: Shown, pairing: Pairing, index: number): Body {
  const { view, words, app, visits, isOrganiser } = shown;
  const { room } = pairing;
  const { isOwn } = cardOf(shown, pairing, index);
  const replays = replaysOf(shown);
  const go =
    room &&
    (isOwn
      ? action("go", words.actions.go, () => visits.go("join", room))
      : action("watch", words.actions.watch, () => visits.go("watch", room)));
  const manage = action("manage", words.pairing.manage, () =>
    app.navigation.open({ kind: "tournamentDetail", about: "managing", pairing: index }),
  );
  return { ...replays, actions: [go || [], replays.actions, isOrganiser && !view.cancelled ? manage : []].flat() };
}

/** Closes the details, which would otherwise hide what it did to the bracket. */
function organiserAction({ view, app, requests }: Shown, id: string, label: string, act: OrganiserAction): Action {
  return action(id, label, () => {
    app.navigation.close("tournamentDetail");
    requests.manage(view.code, act);
  });
}

function managing(shown: Shown, pairing: Pairing, index: number): Body {
  const { view, words, app, requests } = shown;
  const { questions } = words;
  const { status, wins } = pairing;
  const players = pairing.players.flatMap((each) => view.entrants[each ?? -1] ?? []);
  const stops = status === "playing" ? [questions.stopsMatch] : [];
  const awards = players.map(({ id }, side) => {
    const name = entrantName(app.text, view, pairing.players[side]);
    const run = () => requests.manage(view.code, { kind: "award", pairing: index, entrant: id });
    return askingAction(shown, `award-${side}`, {
      title: questions.award(name),
      lines: stops,
      label: words.pairing.award(name),
      run,
    });
  });
  const replay = askingAction(shown, "replay", {
    title: questions.replay,
    lines: [questions.replayLine, ...stops],
    label: words.pairing.replay,
    run: () => requests.manage(view.code, { kind: "replay", pairing: index }),
  });
  const correct = action("correct", words.pairing.correct, () =>
    app.navigation.open({ kind: "tournamentDetail", about: "score", pairing: index }),
  );
  const isPicked = view.acts.findLast(({ kind }) => kind === "feature")?.pairing === index;
  const feature = organiserAction(shown, "feature", words.pairing[isPicked ? "unfeature" : "feature"], {
    kind: "feature",
    pairing: isPicked ? null : index,
  });
  const [hasPlayers, isOver] = [players.length === 2, status === "over"];
  const mayReplay =
    (isOver || status === "playing" || wins.some(Boolean)) && !players.some(({ withdrawn }) => withdrawn);
  return {
    lines: isPicked && !isOver ? [words.pairing.featured] : [],
    actions: [
      isOver ? [] : feature,
      hasPlayers && !isOver ? awards : [],
      hasPlayers ? correct : [],
      hasPlayers && mayReplay ? replay : [],
    ].flat(),
  };
}

function scoring(shown: Shown, pairing: Pairing, layer: Extract<PairingLayer, { about: "score" }>): Body {
  const { view, words, app } = shown;
  const { firstTo, players, status } = pairing;
  const fewer = numbersIn({ min: 0, max: firstTo - 1 });
  const scores = [
    ...fewer.map((lost): [number, number] => [firstTo, lost]),
    ...fewer.toReversed().map((lost): [number, number] => [lost, firstTo]),
  ];
  const wins = scores.find((each) => String(each) === String(layer.wins ?? pairing.wins)) ?? scores[0] ?? [firstTo, 0];
  const winnerOf = ([first, second]: [number, number]) => entrantName(app.text, view, players[first > second ? 0 : 1]);
  const score = choice<[number, number]>("score", words.pairing.score, {
    values: scores,
    value: wins,
    show: (each) => words.pairing.wonBy(scoreText(each), winnerOf(each)),
    showShort: scoreText,
    set: (each) => app.navigation.open({ ...layer, wins: each }),
  });
  return {
    lines: status === "playing" ? [words.questions.stopsMatch] : [],
    choices: [score],
    actions: [
      organiserAction(shown, "confirm", words.pairing.correct, { kind: "correct", pairing: layer.pairing, wins }),
    ],
  };
}

export function pairingDialog(shown: Shown, layer: PairingLayer): Dialog | null {
  const { view, words, app } = shown;
  const index = layer.pairing;
  const pairing = view.pairings[index];
  if (!pairing) return null;
  const { sides, note } = cardOf(shown, pairing, index);
  const body =
    layer.about === "score"
      ? scoring(shown, pairing, layer)
      : (layer.about === "managing" ? managing : details)(shown, pairing, index);
  const back = action("back", app.text.back, () => app.navigation.close("tournamentDetail"));
  const facts = [app.text.settings.firstToWins(pairing.firstTo), note].filter(Boolean).join(" · ");
  return {
    ...body,
    id: layer.about,
    title: words.pairing.title(numberOf(view, index), roundName(shown, pairing)),
    lines: [resultLine(shown, sides), facts, ...(body.lines ?? [])],
    table: [],
    // One Enter too many must not change a result.
    actions: layer.about === "pairing" ? [...body.actions, back] : [back, ...body.actions],
  };
}
