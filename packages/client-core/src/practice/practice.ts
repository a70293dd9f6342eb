import type { PracticeOptions } from "@wellduel/engine";
import { practiceTextIn } from "../i18n/practice-texts.ts";
import type { PracticeHooks, PracticeStart } from "../navigation/practice-loader.ts";
import type { Field } from "../screens/controls.ts";
import type { AllParts } from "../screens/parts.ts";
import type { PracticeScreens, Screen } from "../screens/screen.ts";
import { type FumenMistake, LONGEST_FUMEN, positionFromFumen } from "./fumen.ts";
import { practiceScreen } from "./page.ts";

const FIRST_OPTIONS: PracticeOptions = { gravity: false, garbagePerMinute: 0, trainer: false };

/** The Practice page and practice games. It loads on demand. */
export class Practice implements PracticeHooks, PracticeScreens {
  #isInGame = false;
  #onLeft: (() => void) | undefined;
  #mistake: FumenMistake | null = null;

  constructor(private readonly parts: AllParts) {}

  start({ rules, settings, position, onLeft }: PracticeStart): void {
    const { navigation, rooms } = this.parts;
    const { page } = navigation;
    this.#onLeft = onLeft ?? (page ? () => navigation.open(page) : this.#onLeft);
    const practice = settings?.practice ?? FIRST_OPTIONS;
    rooms.create({ rules, seats: 1, ready: true, position, settings: { ...settings, practice, public: false } });
  }

  review(): void {
    const { client, navigation, rooms } = this.parts;
    const fumen = navigation.find("practicePage")?.fumen;
    if (!navigation.has("practicePage")) this.#mistake = null;
    if (fumen !== undefined) {
      navigation.open({ kind: "practicePage" });
      this.#openFumen(fumen);
    }
    if (rooms.isEntering) return;
    const hasLeft = this.#isInGame && !client.room;
    this.#isInGame = client.room?.settings.practice !== undefined;
    if (hasLeft) (this.#onLeft ?? (() => navigation.open({ kind: "practicePage" })))();
  }

  stop(): void {
    this.#isInGame = false;
  }

  page(): Screen {
    const words = practiceTextIn(this.parts.text).fumen;
    const field: Field = {
      ...{ kind: "field", id: "fumen", label: words.field, value: "", submitLabel: words.open },
      // One more, so that a longer code is refused as that, and not as one that is cut short.
      longest: LONGEST_FUMEN + 1,
      submit: (pasted) => this.#openFumen(pasted),
    };
    return practiceScreen(this.parts, field, this.#mistake ? words.mistakes[this.#mistake] : "");
  }

  adapt(screen: Screen): Screen {
    return screen;
  }

  #openFumen(pasted: string): void {
    const read = positionFromFumen(pasted);
    this.#mistake = "mistake" in read ? read.mistake : null;
    if ("position" in read) this.start(read);
    this.parts.shell.redraw();
  }
}
