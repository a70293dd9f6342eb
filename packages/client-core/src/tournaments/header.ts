import { MOST_ENTRANTS } from "@wellduel/protocol";
import { rulesText } from "../i18n/names.ts";
import { entrantName, isBye, nextPairingOf, numberOf, type OwnPairing, personName, positionsOf } from "./pairings.ts";
import type { Shown } from "./parts.ts";
import { finalPlaceOf } from "./tables.ts";

export function factsOf({ view, words, app: { text } }: Shown): string[] {
  const { format, firstTo, finalFirstTo, rules, custom, rated, pace } = view.settings;
  const facts = [
    words.formats[format],
    words.facts.entrants(view.entrants.length),
    text.settings.firstToWins(firstTo),
    format !== "roundRobin" && finalFirstTo > firstTo && words.facts.final(finalFirstTo),
    rulesText(text, rules, custom !== undefined),
    rated && text.quick.rated,
    pace === "league" && words.facts.league,
    words.facts.organiser(personName(text, view, view.organiser)),
  ];
  return facts.filter((fact) => fact !== false);
}

/** Why this player cannot enter an open tournament, or null if they can. */
export function barrierOf({ view, ownId, app }: Shown): "notStarted" | "entered" | "keptOut" | "full" | null {
  if (app.platform.quiet) return "notStarted";
  if (view.entrants.some(({ id }) => id === ownId)) return "entered";
  if (view.removed.some(({ id }) => id === ownId)) return "keptOut";
  return view.entrants.length >= MOST_ENTRANTS[view.settings.format] ? "full" : null;
}

function openStatus(shown: Shown): string {
  const { view, words, app, isOrganiser } = shown;
  const barrier = barrierOf(shown);
  if (isOrganiser) return words.status.share;
  return barrier === "entered"
    ? words.status.entered(personName(app.text, view, view.organiser))
    : words.status[barrier ?? "enter"];
}

function opponentText(
  { view, words: { status }, app: { text } }: Shown,
  { pairing, index, other }: OwnPairing,
): string {
  const source = positionsOf(view)[index]?.sources[other];
  if (pairing.players[other] !== null || !source) return entrantName(text, view, pairing.players[other]);
  const [first, second] = (view.pairings[source.index]?.players ?? []).map((each) => entrantName(text, view, each));
  const isWinner = source.from === "winner";
  if (first && second) return (isWinner ? status.winnerOfTwo : status.loserOfTwo)(first, second);
  return (isWinner ? status.winnerOf : status.loserOf)(numberOf(view, source.index));
}

function runningStatus(shown: Shown): string {
  const { view, words, app, ownId, calls } = shown;
  const { status } = words;
  const own = view.entrants.find(({ id }) => id === ownId);
  const next = nextPairingOf(view, ownId);
  if (!own) {
    const all = view.pairings.filter((_, index) => !isBye(view, index));
    return status.progress(all.filter((each) => each.status === "over").length, all.length);
  }
  if (own.withdrawn) return status.withdrawn;
  if (!next) {
    const place = finalPlaceOf(shown, own);
    if (place === undefined) return status.allPlayed;
    return place === 1 ? status.youWon : status.out(app.text.field.place(place));
  }
  const opponent = opponentText(shown, next);
  if (next.pairing.status === "called") return status.called(opponent, calls.timeLeft(view, next.pairing));
  if (next.pairing.status === "playing") return status.playing(opponent);
  return view.settings.pace === "league" ? `${status.next(opponent)} ${status.league}` : status.next(opponent);
}

function finalStatus({ view, words: { status }, app: { text }, ownId }: Shown): string {
  const place = view.entrants.find(({ id }) => id === ownId)?.place;
  const winners = view.entrants.filter((each) => each.place === 1).map((each) => personName(text, view, each));
  if (place === 1 && winners.length === 1) return status.youWon;
  const own = place === undefined ? [] : [status.youFinished(text.field.place(place))];
  return [...(winners.length > 0 ? [status.won(winners.join(", "))] : []), ...own].join(" ");
}

export function statusOf(shown: Shown): string {
  const { view, words } = shown;
  if (view.cancelled) return words.status.cancelled;
  if (view.phase === "open") return openStatus(shown);
  if (view.phase === "over") return finalStatus(shown);
  return view.paused ? `${words.status.paused} ${runningStatus(shown)}` : runningStatus(shown);
}
