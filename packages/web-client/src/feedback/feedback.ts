import {
  announcementOf,
  boardEvents,
  type Panel,
  type Parts,
  roomEvent,
  type Screen,
  titleOf,
} from "@wellduel/client-core";
import { applyPageSettings, hasEffects } from "../browser/device.ts";
import { loadStyles } from "../browser/styles.ts";
import { onDemand } from "../browser/updates.ts";
import type { DeferredWork } from "../frames/deferred-work.ts";
import type { Effects } from "./effects.ts";
import type { Sounds } from "./sounds.ts";

type UsedParts = Parts<
  "client" | "navigation" | "settings" | "chat" | "featuredMatch" | "platform" | "shell" | "tournaments"
>;

const KEPT_ANNOUNCEMENTS = 4;

function movingPanels(screen: Screen): readonly Panel[] {
  if (screen.kind === "options") return screen.practice ? [screen.practice] : [];
  return screen.kind === "match" || (screen.kind === "replay" && screen.isPlaying) ? screen.panels : [];
}

/** Detects what happens in a room and on its boards, and turns it into effects, sounds and screen-reader announcements. */
export class Feedback {
  #effects: Effects | "unasked" | "loading" = "unasked";
  readonly #announcements = Object.assign(document.createElement("div"), { className: "unseen", role: "log" });
  #sounds: Sounds | null = null;
  #room: UsedParts["client"]["room"] = null;
  #panels: readonly Panel[] = [];
  #chatKey = 0;
  #title = "";

  constructor(
    private readonly parts: UsedParts,
    private readonly deferred: DeferredWork,
  ) {
    document.body.append(this.#announcements);
    // A browser lets a page play sound only after the user has interacted with it.
    const touched = new AbortController();
    const loadSounds = () => {
      touched.abort();
      onDemand(parts.shell, import("./sounds.ts"), ({ Sounds }) => {
        this.#sounds = new Sounds(parts);
      });
    };
    for (const type of ["pointerup", "keydown"]) addEventListener(type, loadSounds, touched);
  }

  roomChanged(): void {
    const { parts } = this;
    const { room } = parts.client;
    const event = roomEvent(parts, this.#room, room);
    const said = parts.chat.latest;
    this.#room = room;
    if (document.hidden) this.#updateTitle();
    if (said && said.key !== this.#chatKey && parts.chat.isAvailable) this.#sounds?.play("chat");
    this.#chatKey = said?.key ?? 0;
    if (!event) return;
    this.#announce(event.words);
    this.#sounds?.ofRoom(event);
    if (!document.hidden) this.#shownEffects?.ofRoom(event);
  }

  /** The player's pairing in a tournament is due. */
  called(words: string): void {
    this.#announce(words);
    this.#sounds?.play("called");
  }

  boardsChanged(screen: Screen): void {
    const before = this.#panels;
    this.#panels = this.parts.client.room?.paused && screen.kind === "match" ? [] : movingPanels(screen);
    for (const [index, panel] of this.#panels.entries()) {
      const earlier = before[index];
      if (index === 0 && panel.banner !== earlier?.banner && panel.banner?.length === 1) this.#sounds?.play("count");
      if (earlier?.own && panel.own && panel.out && !earlier.out && this.parts.client.matchIsOn)
        this.#sounds?.play("lost");
      if (earlier?.seat !== panel.seat || earlier.view === panel.view) continue;
      const follow = () => this.#followBoard(earlier, panel, screen.kind === "match");
      if (panel.own || screen.kind !== "match") follow();
      else this.deferred.add(follow);
    }
  }

  #followBoard(earlier: Panel, panel: Panel, isAnnounced: boolean): void {
    // Only a duel's boards name no target. A strategy may pick another as soon as an attack is sent.
    const { target: victim = 1 - panel.seat } = earlier.view;
    for (const event of boardEvents(earlier, panel)) {
      this.#sounds?.ofBoard(event);
      this.#shownEffects?.ofBoard(event, victim);
      if (isAnnounced) this.#announce(announcementOf(this.parts, event));
    }
  }

  pageChanged(screen: Screen): void {
    const { parts } = this;
    const showsLive = screen.kind === "home" && hasEffects(parts.preferences) && !parts.platform.quiet;
    parts.featuredMatch.chooseFrom(showsLive ? (parts.client.rooms ?? []) : []);
    if (screen.kind !== "home" && hasEffects(parts.preferences)) this.#loadEffects();
    applyPageSettings(parts);
    this.#updateTitle();
  }

  get #shownEffects(): Effects | null {
    return typeof this.#effects === "object" && hasEffects(this.parts.preferences) ? this.#effects : null;
  }

  /** A lobby and a countdown leave time for it. */
  #loadEffects(): void {
    if (this.#effects !== "unasked") return;
    this.#effects = "loading";
    onDemand(this.parts.shell, Promise.all([import("./effects.ts"), loadStyles("effect-styles")]), ([{ Effects }]) => {
      this.#effects = new Effects(this.deferred);
    });
  }

  #updateTitle(): void {
    const title = titleOf(this.parts);
    if (title !== this.#title) document.title = title;
    this.#title = title;
  }

  #announce(words: string | null): void {
    if (words === null) return;
    this.#announcements.append(Object.assign(document.createElement("p"), { textContent: words }));
    if (this.#announcements.childElementCount > KEPT_ANNOUNCEMENTS) this.#announcements.firstChild?.remove();
  }
}
