/** Bits of colour that a terminal shows, as Node's `getColorDepth` counts them. */
export type ColourDepth = 1 | 4 | 8 | 24;

const DARK = {
  background: 0x0e1120,
  /** Wells are dark in both themes, so that pieces read the same in each. */
  well: 0x0e1120,
  text: 0xe6e9f5,
  muted: 0x8f98b8,
  faint: 0x4a5270,
  accent: 0x3fd0e6,
  opponent: 0xf99a45,
  good: 0x5fd67a,
  warning: 0xf7d046,
  danger: 0xf7626e,
};
export type Role = keyof typeof DARK;

/** The game paints its own background, so that what it draws reads the same whatever the terminal's is. */
export const THEMES: Readonly<Record<"dark" | "light", Readonly<Record<Role, number>>>> = {
  dark: DARK,
  light: {
    ...DARK,
    background: 0xf8f6f0,
    text: 0x171b20,
    muted: 0x535a75,
    faint: 0x70768c,
    accent: 0x04589e,
    opponent: 0xa54800,
    good: 0x14702e,
    warning: 0x8a2a8a,
    danger: 0xbd1f31,
  },
};

/** A role in the theme, or 0xRRGGBB. */
export type Colour = Role | number;

export interface Style {
  readonly fg?: Colour;
  readonly bg?: Colour;
  readonly bold?: boolean;
  /** Where there is no colour, a style with this is drawn in reverse video. */
  readonly highlight?: boolean;
}

const channels = (rgb: number) => [(rgb >> 16) & 255, (rgb >> 8) & 255, rgb & 255];

/** In the 6×6×6 cube, or on the ramp of greys if it is nearly one. */
function indexOf256(rgb: number): number {
  const values = channels(rgb);
  const [high, low] = [Math.max(...values), Math.min(...values)];
  if (high - low < 48 && high < 240) return 232 + Math.max(0, Math.round(((high + low) / 2 - 8) / 10));
  const step = (value: number) => (value < 48 ? 0 : Math.max(1, Math.round((value - 55) / 40)));
  return 16 + values.reduce((index, value) => index * 6 + step(value), 0);
}

/** By hue, since the sixteen are whatever the user's theme makes them. */
function indexOf16(rgb: number): number {
  const values = channels(rgb);
  const [high, low] = [Math.max(...values), Math.min(...values)];
  if (high - low < 64) return [0, 8, 8, 7, 7, 15][Math.floor(high / 43)] ?? 15;
  const hue = values.reduce((bits, value, bit) => bits | (Number(value - low > (high - low) * 0.4) << bit), 0);
  const isOrange = hue === 3 && (values[1] ?? 0) < 180;
  return high > 200 && !isOrange ? hue + 8 : hue;
}

/** The parameters that set a foreground, from 30, or a background, from 40. */
export function colourCode(rgb: number, base: 30 | 40, depth: ColourDepth): string {
  if (depth === 24) return `${base + 8};2;${channels(rgb).join(";")}`;
  if (depth === 8) return `${base + 8};5;${indexOf256(rgb)}`;
  const index = indexOf16(rgb);
  return String(index < 8 ? base + index : base + 60 + index - 8);
}
