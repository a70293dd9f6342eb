import type { Kind, RuleSetName } from "@wellduel/engine";
import type { FigureName, Preferences } from "../state/preferences.ts";

export type Stat = FigureName | "speed" | "pieces" | "surge" | "left";

/** How a rule set is drawn, in either client. Colours are 0xRRGGBB. */
interface Style {
  readonly kinds: Readonly<Record<Kind, number>>;
  /** Null where locked cells keep their kind's colour. */
  readonly locked: number | null;
  readonly garbage: number;
  readonly frame: number;
  readonly cells: "glossy" | "flat" | "hollow";
  readonly doubleFrame: boolean;
  /** What a solo game shows beside the board, unless it is a race. */
  readonly stats: readonly Stat[];
}

/** A rule set's style, as this player wants it. */
export interface Skin extends Style {
  /** Each kind has a mark of its own, for colour-blind players and monochrome screens. */
  readonly patterned: boolean;
  readonly ghost: boolean;
  readonly grid: boolean;
}

/** Like `#3fd0e6`. */
export const hexColour = (colour: number) => `#${colour.toString(16).padStart(6, "0")}`;

const PHOSPHOR = 0xffb000;

const MODERN: Style = {
  kinds: { I: 0x3fd0e6, O: 0xf7d046, T: 0xb57bf2, S: 0x5fd67a, Z: 0xf7626e, J: 0x5687f5, L: 0xf99a45 },
  locked: null,
  garbage: 0x77809a,
  frame: 0x55608a,
  cells: "glossy",
  doubleFrame: false,
  stats: ["score", "lines", "level", "attack", "chain"],
};

export const STYLES: Readonly<Record<RuleSetName, Style>> = {
  modern: MODERN,
  league: { ...MODERN, stats: ["score", "lines", "attack", "chain"] },
  classic: {
    kinds: { I: 0x55ff55, O: 0xff3b3b, T: 0xff55ff, J: 0xffff55, L: 0x55ffff, S: 0x4d6bff, Z: 0x00a000 },
    locked: 0xffffff,
    garbage: 0xffffff,
    frame: 0xaaaaaa,
    cells: "flat",
    doubleFrame: false,
    stats: ["score", "lines"],
  },
  retro: {
    kinds: { I: PHOSPHOR, O: PHOSPHOR, T: PHOSPHOR, S: PHOSPHOR, Z: PHOSPHOR, J: PHOSPHOR, L: PHOSPHOR },
    locked: PHOSPHOR,
    garbage: PHOSPHOR,
    frame: PHOSPHOR,
    cells: "hollow",
    doubleFrame: true,
    stats: ["level", "score", "speed", "pieces"],
  },
};

/** After Okabe and Ito, with a lighter green, so that each mirrored pair, S and Z, J and L, also differs in lightness. */
const COLOUR_BLIND = { I: 0x56b4e9, O: 0xf0e442, T: 0xcc79a7, S: 0x8fe8cf, Z: 0xd55e00, J: 0x0072b2, L: 0xe69f00 };

const skins = new Map<string, Skin>();

/** The same object for the same choices, so a client can tell that there is nothing to redraw. */
export function skinFor(
  rules: RuleSetName,
  { palette, ghost, grid }: Pick<Preferences, "palette" | "ghost" | "grid">,
): Skin {
  const key = [rules, palette, ghost, grid].join();
  const known = skins.get(key);
  if (known) return known;
  const style = STYLES[rules];
  const isOneColour = new Set(Object.values(style.kinds)).size === 1;
  const kinds = palette === "standard" || isOneColour ? style.kinds : COLOUR_BLIND;
  const skin = { ...style, kinds, patterned: palette === "pattern", ghost, grid };
  skins.set(key, skin);
  return skin;
}
