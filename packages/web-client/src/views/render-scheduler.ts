import type { MatchScreen, Panel, Parts, Screen } from "@wellduel/client-core";
import type { Wells } from "../canvas/wells.ts";
import type { DeferredWork } from "../frames/deferred-work.ts";
import { surroundingsOf } from "./board.tsx";

type UsedParts = Parts<"client">;

/** About what it takes to render the page with one board changed. */
const RENDER_MS = 0.7;
/** The small boards of a match of many seats are a task of their own. */
const FIELD = Symbol();

const areSame = (a: readonly unknown[], b: readonly unknown[]) =>
  a.length === b.length && a.every((part, index) => part === b[index]);

/** A change in any of these is rendered at once: it moves the focus, answers a click, or changes the layout. */
function urgentValuesOf({ client, preferences, text }: UsedParts, { chat, panels, field }: MatchScreen): unknown[] {
  return [client.room, preferences, text, chat?.isOpen, chat?.field.value, panels.length, field === null];
}

/**
 * Decides when the page is rendered. Mostly that is at once. But during play a lock changes more than fits in
 * one frame, so the wells are painted first, and the rest of the page follows one board at a time.
 */
export class RenderScheduler {
  #urgentValues: readonly unknown[] = [];
  /** As they were last rendered. */
  #panels: readonly Panel[] = [];
  #field: MatchScreen["field"] = null;
  /** The board that last caught up. One that changes in every frame must not keep the other waiting. */
  #lastSeat: number | null = null;

  constructor(
    private readonly parts: UsedParts,
    private readonly deferred: DeferredWork,
    private readonly wells: Wells,
    private readonly render: (screen: Screen) => void,
  ) {}

  show(screen: Screen): void {
    const play = screen.kind === "match" && !screen.dialog ? screen : null;
    const urgentValues = play ? urgentValuesOf(this.parts, play) : [];
    const goesOn = play && areSame(urgentValues, this.#urgentValues);
    this.#urgentValues = urgentValues;
    this.wells.follow(screen.kind === "match" ? screen.panels : []);
    if (goesOn) {
      this.#catchUpLater(play);
      if (play.field !== this.#field) this.deferred.add(() => this.#catchUpField(play), FIELD, RENDER_MS);
    } else {
      this.#panels = play?.panels ?? [];
      this.#field = play?.field ?? null;
      this.deferred.drop(this);
      this.deferred.drop(FIELD);
      this.render(screen);
    }
  }

  #catchUpLater(play: MatchScreen): void {
    this.deferred.add(() => this.#catchUp(play), this, RENDER_MS);
  }

  /** Renders the page, with one more board brought up to date. */
  #catchUp(play: MatchScreen): void {
    const shownFor = (panel: Panel) => this.#panels.find(({ seat }) => seat === panel.seat) ?? panel;
    const behind = play.panels.filter((panel) => !areSame(surroundingsOf(panel), surroundingsOf(shownFor(panel))));
    const next = behind.find(({ seat }) => seat !== this.#lastSeat) ?? behind[0];
    this.#lastSeat = next?.seat ?? null;
    this.#panels = play.panels.map((panel) => (panel === next ? panel : shownFor(panel)));
    this.render({ ...play, panels: this.#panels, field: this.#field });
    if (behind.length > 1) this.#catchUpLater(play);
  }

  #catchUpField(play: MatchScreen): void {
    this.#field = play.field;
    this.render({ ...play, panels: this.#panels, field: this.#field });
  }
}
