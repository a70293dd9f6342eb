import type { Board } from "@wellduel/engine";
import { problemWith } from "@wellduel/engine/match";
import { isAlone } from "../connection/seats.ts";
import { setupOfReplay } from "../custom-rules/replay-setup.ts";
import { REVIEW_TEXTS, type ReviewText } from "../i18n/review-texts.ts";
import type { ReplayDialogLayer } from "../navigation/layers.ts";
import type { PracticeStart } from "../navigation/practice-loader.ts";
import { action } from "../screens/controls.ts";
import type { Dialog } from "../screens/dialogs.ts";
import type { Parts } from "../screens/parts.ts";
import type { Playback } from "../state/playback.ts";
import { positionIn } from "./positions.ts";
import type { Reviews } from "./reviews.ts";
import { boardChoice, pickedSeat, seatsIn } from "./seats.ts";

type UsedParts = Parts<"client" | "account" | "navigation" | "notices" | "practice" | "rooms">;
type Obstacle = keyof ReviewText["takeOver"]["obstacles"];

/** Whether anyone would notice the player leave their room. */
const leavesOthers = ({ client: { room } }: Parts<"client">) => room !== null && !isAlone(room);

/** The practice game that goes on from a board of a replay, or why there is none. */
function gameFrom(
  { client }: Parts<"client">,
  { file, match }: Playback,
  board: Board,
  gravity: boolean,
): PracticeStart | Obstacle {
  const { room, status, features } = client;
  if (room?.token && (room.series || (room.tournament && !room.result))) return "inSeries";
  if (status === "stopped" || status === "reconnecting") return "offline";
  if (status === "online" && !features.includes("practice")) return "unsupported";
  const position = positionIn(match, board);
  if (board.end || problemWith(match.rules, position)) return "ended";
  const setup = setupOfReplay(file, match.rules);
  if (!setup) return "unknownRules";
  const { preset, ...settings } = setup;
  const practice = { gravity, garbagePerMinute: 0, trainer: false };
  return { rules: preset, settings: { ...settings, practice }, position };
}

/** "Play from here" and "Retry this move": from a replay to a practice game, and back to the same place. */
export class TakeOver {
  #hasStarted = false;

  constructor(private readonly parts: UsedParts) {}

  /** The player is in a game that was started here, or on the way to one. */
  get isAway(): boolean {
    const { client, rooms } = this.parts;
    return this.#hasStarted && (rooms.isEntering || client.room?.settings.practice !== undefined);
  }

  /** It starts at once, unless there is a board to choose or a room to give up. */
  ask(reviews: Reviews): void {
    const { parts } = this;
    const { playback } = reviews;
    const seat = pickedSeat(parts, playback, reviews.seat);
    const hasChoice = !reviews.shownFinding && seatsIn(playback).length > 1;
    playback.isPlaying = false;
    if (hasChoice || leavesOthers(parts)) parts.navigation.open({ kind: "replayDialog", about: "takeOver", seat });
    else this.#start(reviews, seat);
  }

  dialog(reviews: Reviews, layer: ReplayDialogLayer): Dialog {
    const { parts } = this;
    const { navigation } = parts;
    const { takeOver: words, retry, cancel } = REVIEW_TEXTS[parts.text.locale];
    const { playback, shownFinding } = reviews;
    const board = boardChoice(parts, playback, layer.seat, (seat) => navigation.open({ ...layer, seat }));
    return {
      id: "takeOver",
      title: shownFinding ? retry : words.title,
      lines: [words.about, ...(leavesOthers(parts) ? [words.leavesRoom] : [])],
      table: [],
      choices: board && !shownFinding ? [board] : [],
      actions: [
        action("start", words.start, () => this.#start(reviews, layer.seat)),
        action("cancel", cancel, () => navigation.back()),
      ],
    };
  }

  /** A retry has no gravity, so that there is time to think. */
  #start(reviews: Reviews, seat: number): void {
    const { navigation, notices, practice, rooms } = this.parts;
    navigation.close("replayDialog");
    // So that it is this finding that the player comes back to, even if a costlier one is found meanwhile.
    if (reviews.shownFinding) reviews.choose(reviews.shownFinding);
    const layer = navigation.find("replay");
    const game = gameFrom(this.parts, reviews.playback, reviews.boardOf(seat), !reviews.shownFinding);
    if (typeof game === "string") {
      notices.show((text) => REVIEW_TEXTS[text.locale].takeOver.obstacles[game]);
      return;
    }
    const onLeft = () => {
      if (layer) navigation.open(layer);
      this.#hasStarted = false;
    };
    practice.use((loaded) => {
      // A second press may come before the server has answered the first, and the player may have gone back meanwhile.
      if (rooms.isEntering || !navigation.has("replay")) return;
      this.#hasStarted = true;
      loaded.start({ ...game, onLeft });
    });
  }
}
