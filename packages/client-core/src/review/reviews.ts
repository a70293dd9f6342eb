import type { Board } from "@wellduel/engine";
import type { Finding } from "../analysis/analyst.ts";
import type { ReviewPlace } from "../navigation/layers.ts";
import type { Parts } from "../screens/parts.ts";
import { followingIn } from "../state/following.ts";
import type { Playback } from "../state/playback.ts";
import { Review } from "./review.ts";
import { defaultSeat, seatsIn } from "./seats.ts";

type UsedParts = Parts<"client" | "account" | "navigation" | "platform" | "shell">;

/** The reviews of one replay's boards. The replay's layer says which is open, and which finding the player chose. */
export class Reviews {
  readonly #bySeat = new Map<number, Review>();
  #seat: number | null = null;
  /** The frame that the replay was last stopped at for the review. */
  #restFrame: number | null = null;

  constructor(
    private readonly parts: UsedParts,
    readonly playback: Playback,
  ) {}

  /** Null while no review is open. */
  get seat(): number | null {
    return this.#seat;
  }

  get current(): Review | undefined {
    return this.#bySeat.get(this.#seat ?? -1);
  }

  /** The one that the player chose, or else the costliest so far. */
  get finding(): Finding | undefined {
    const findings = this.current?.findings ?? [];
    return findings.find(({ piece }) => piece === this.#place?.piece) ?? findings[0];
  }

  /** The player has not played the replay or moved in it since the review last did. */
  get isAtRest(): boolean {
    return this.current !== undefined && !this.playback.isPlaying && this.playback.frame === this.#restFrame;
  }

  /** The finding that is on screen. */
  get shownFinding(): Finding | undefined {
    return this.isAtRest ? this.finding : undefined;
  }

  /** A board as the player sees it now. A finding's is from before any key of its frame. */
  boardOf(seat: number): Board {
    return (seat === this.#seat ? this.shownFinding?.board : undefined) ?? this.playback.boardOf(seat);
  }

  /** Opens, changes or closes the review, as the layer now has it. */
  follow(place: ReviewPlace | undefined): void {
    const { playback } = this;
    const wanted = seatsIn(playback).find((seat) => seat === place?.seat);
    const seat = place && this.parts.platform.analyst ? (wanted ?? defaultSeat(this.parts, playback)) : null;
    if (seat !== this.#seat) {
      // Only one that has finished is worth coming back to.
      this.current?.stop();
      if (this.current?.status !== "finished") this.#bySeat.delete(this.#seat ?? -1);
      this.#seat = seat;
      if (seat === null) return;
      if (!this.current) this.#start(seat);
      followingIn(playback).choose(seat);
      this.#rest();
    }
    if (seat !== null && seat !== place?.seat) this.#change({ seat });
  }

  open(): void {
    this.#change({ isOverReplay: true });
  }

  chooseBoard(seat: number): void {
    this.#change({ seat, piece: undefined });
  }

  stepBoard(by: 1 | -1): void {
    const seats = seatsIn(this.playback);
    const seat = seats.at((seats.indexOf(this.#seat ?? -1) + by) % seats.length);
    if (seat !== undefined && seat !== this.#seat) this.chooseBoard(seat);
  }

  choose({ piece }: Finding): void {
    this.#change({ piece });
    this.#rest();
  }

  /** Down or up the list, going round at its ends. */
  step(by: 1 | -1): void {
    const findings = this.current?.findings ?? [];
    const next = this.finding && findings.at((findings.indexOf(this.finding) + by) % findings.length);
    if (next) this.choose(next);
  }

  /** Stops one that is running, and starts again one that was stopped or has failed. */
  toggle(): void {
    const { current, seat } = this;
    if (current?.status === "running") current.stop();
    else if (seat !== null && current?.status !== "finished") this.#start(seat);
    this.parts.shell.redraw();
  }

  get #place(): ReviewPlace | undefined {
    return this.parts.navigation.find("replay")?.review;
  }

  #change(change: ReviewPlace): void {
    const { navigation } = this.parts;
    const layer = navigation.find("replay");
    if (layer) navigation.open({ ...layer, review: { ...layer.review, ...change } });
  }

  #start(seat: number): void {
    const { platform, shell } = this.parts;
    const onChange = () => {
      // While a practice game has the screen, the place to come back to stays as it is.
      if (this.isAtRest && this.#place) this.#rest();
      shell.redraw();
    };
    if (platform.analyst) this.#bySeat.set(seat, new Review(platform.analyst, this.playback.bytes, seat, onChange));
  }

  #rest(): void {
    const { playback } = this;
    playback.isPlaying = false;
    playback.seek(this.finding?.frame ?? playback.frames);
    this.#restFrame = playback.frame;
  }
}
