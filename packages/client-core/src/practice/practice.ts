import { type PracticeOptions, RULE_SETS } from "@wellduel/engine";
import type { Position } from "@wellduel/engine/match";
import { practiceTextIn } from "../i18n/practice-texts.ts";
import type { PracticeHooks, PracticeStart } from "../navigation/practice-loader.ts";
import type { AllParts } from "../screens/parts.ts";
import type { PracticeScreens, Screen } from "../screens/screen.ts";
import type { PracticeCommand } from "../state/key-map.ts";
import { FreePlay } from "./free-play.ts";
import { fumenField } from "./free-play-menu.ts";
import { freePlayScreen } from "./free-play-screen.ts";
import { type FumenMistake, positionFromFumen } from "./fumen.ts";
import { lessonOverScreen, lessonScreen } from "./lesson-screen.ts";
import { Lessons } from "./lessons.ts";
import { Pace } from "./pace.ts";
import { practiceScreen } from "./page.ts";
import { trainerScreen } from "./trainer.ts";

/** The Practice page and practice games. It loads on demand. */
export class Practice implements PracticeHooks, PracticeScreens {
  #isInGame = false;
  #onLeft: (() => void) | undefined;
  #mistake: FumenMistake | null = null;
  /** What the player has changed in free play. The next game starts with it. */
  #chosen: Partial<PracticeOptions> = {};
  /** Of the game that was last asked for. */
  #position: Position | undefined;
  #freePlay: { readonly code: string; readonly game: FreePlay } | null = null;
  readonly #pace: Pace;
  readonly #lessons: Lessons;

  constructor(private readonly parts: AllParts) {
    this.#pace = new Pace(parts);
    this.#lessons = new Lessons(parts, (game) => this.start(game));
  }

  start({ rules, settings, position, onLeft }: PracticeStart): void {
    const { navigation, rooms } = this.parts;
    const { page } = navigation;
    this.#onLeft = onLeft ?? (page ? () => navigation.open(page) : this.#onLeft);
    this.#position = position;
    // A position is there to be thought about.
    const practice = settings?.practice ?? { gravity: !position, garbagePerMinute: 0, trainer: false, ...this.#chosen };
    rooms.create({ rules, seats: 1, ready: true, position, settings: { ...settings, practice, public: false } });
  }

  press(command: PracticeCommand): void {
    this.#freePlay?.game.press(command);
  }

  reconcile(): void {
    const { client, navigation, rooms } = this.parts;
    const fumen = navigation.find("practicePage")?.fumen;
    if (!navigation.has("practicePage")) this.#mistake = null;
    if (fumen !== undefined) {
      navigation.open({ kind: "practicePage" });
      this.#openFumen(fumen);
    }
    this.#pace.reconcile();
    this.#lessons.reconcile();
    this.#followRoom();
    if (rooms.isEntering) return;
    const hasLeft = this.#isInGame && !client.room;
    this.#isInGame = client.room?.settings.practice !== undefined;
    if (hasLeft) (this.#onLeft ?? (() => navigation.open({ kind: "practicePage" })))();
  }

  stop(): void {
    this.#isInGame = false;
    this.#lessons.current?.stop();
    this.#freePlay?.game.hints?.clear();
  }

  page(): Screen {
    if (this.parts.navigation.find("practicePage")?.lesson === "over") return lessonOverScreen(this.parts);
    const words = practiceTextIn(this.parts.text).fumen;
    const field = fumenField(this.parts.text, (pasted) => this.#openFumen(pasted));
    return practiceScreen(this.parts, field, this.#mistake ? words.mistakes[this.#mistake] : "");
  }

  adapt(screen: Screen): Screen {
    const { room } = this.parts.client;
    const [game, options] = [this.#freePlay?.game, room?.settings.practice];
    const lesson = this.#lessons.current;
    if (screen.kind !== "match") return screen;
    if (lesson && !room?.result) return lessonScreen(this.parts, screen, lesson);
    if (!game || !options || room?.result) return this.#pace.adapt(screen);
    const free = freePlayScreen(this.parts, screen, game, options);
    return options.trainer ? trainerScreen(this.parts, free) : free;
  }

  /** Whoever only watches a practice room has no tools, nor has the lesson. */
  #followRoom(): void {
    const { room } = this.parts.client;
    const code = room?.token && room.settings.practice && !this.#lessons.current ? room.code : undefined;
    if (code !== this.#freePlay?.code) {
      this.#freePlay?.game.hints?.clear();
      const choose = (chosen: Partial<PracticeOptions>) => Object.assign(this.#chosen, chosen);
      this.#freePlay = code ? { code, game: new FreePlay(this.parts, this.#position, choose) } : null;
    }
    this.#freePlay?.game.reconcile();
  }

  #openFumen(pasted: string): void {
    const read = positionFromFumen(pasted);
    this.#mistake = "mistake" in read ? read.mistake : null;
    // A fumen may have a piece in hold, and any of the seven.
    const { preferredRules } = this.parts.rooms;
    const rules = RULE_SETS[preferredRules].keys.includes("hold") ? preferredRules : "modern";
    if ("position" in read) this.start({ rules, position: read.position });
    this.parts.shell.redraw();
  }
}
