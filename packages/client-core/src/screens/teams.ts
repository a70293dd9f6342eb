import type { Text } from "../i18n/english.ts";

export interface Team {
  /** Such as "Blue team". */
  readonly name: string;
  /** Tells teams apart without colour. */
  readonly mark: string;
  readonly colour: number;
}

const MARKS = ["●", "▲", "■", "◆"];
const COLOURS = [0x4aa8ff, 0xf99a45, 0x5fd67a, 0xc58cff];

/** Null for one who is in no team. */
export function teamOf({ teams }: Text, team: number | undefined): Team | null {
  const [name, mark, colour] = [teams.names[team ?? -1], MARKS[team ?? -1], COLOURS[team ?? -1]];
  return name && mark && colour ? { name: teams.full(name), mark, colour } : null;
}
