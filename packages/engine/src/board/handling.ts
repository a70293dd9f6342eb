/** How one player's held keys act. Times are in frames, to a tenth. */
export interface Handling {
  /** The delay before a held direction repeats. */
  readonly das: number;
  /** The time between repeats; 0 goes straight to the wall. */
  readonly arr: number;
  /** The time that a row of soft drop takes; 0 goes straight to the floor. */
  readonly soft: number;
  /** In place of `soft`, unless it is 0: soft drop is this many times gravity. */
  readonly softFactor?: number | undefined;
  /** At a turn or a new piece, a direction that is held against a wall waits this long before it repeats. */
  readonly dasCut?: number | undefined;
  /** When the later of two directions is released, the other goes on with the charge that it had. */
  readonly keepCharge?: boolean | undefined;
  /** A turn, or hold, whose key is down when a piece appears acts then. */
  readonly initialTurn?: boolean | undefined;
  readonly initialHold?: boolean | undefined;
  /** Unless it is false, a hard drop just after a lock by timer is ignored. */
  readonly guard?: boolean | undefined;
}

export const DEFAULT_HANDLING: Handling = { das: 10, arr: 2, soft: 2 };

/** What each of the optional settings is when it is absent. */
export const DEFAULT_EXTRAS = {
  softFactor: 0,
  dasCut: 0,
  keepCharge: false,
  initialTurn: false,
  initialHold: false,
  guard: true,
};

export const HANDLING_RANGES = {
  das: { min: 1, max: 30 },
  arr: { min: 0, max: 10 },
  soft: { min: 0, max: 10 },
  softFactor: { min: 5, max: 40 },
  dasCut: { min: 0, max: 20 },
} as const;

type Timing = [das: number, arr: number, soft: number];
type Extras = [
  softFactor: number,
  dasCut: number,
  keepCharge: boolean,
  initialTurn: boolean,
  initialHold: boolean,
  guard: boolean,
];

/** A handling as it is logged. The optional settings are there only if one differs from its default. */
export type HandlingValues = Timing | [...Timing, ...Extras];

function extrasOf(handling: Partial<Handling>): Extras {
  const value = <Name extends keyof typeof DEFAULT_EXTRAS>(name: Name) => handling[name] ?? DEFAULT_EXTRAS[name];
  return [
    value("softFactor"),
    value("dasCut"),
    value("keepCharge"),
    value("initialTurn"),
    value("initialHold"),
    value("guard"),
  ];
}

export function handlingValues(handling: Handling): HandlingValues {
  const { das, arr, soft } = handling;
  const extras = extrasOf(handling);
  return String(extras) === String(extrasOf({})) ? [das, arr, soft] : [das, arr, soft, ...extras];
}

export function handlingFrom(values: Readonly<HandlingValues>): Handling {
  const [das, arr, soft, softFactor, dasCut, keepCharge, initialTurn, initialHold, guard] = values;
  return values.length > 3
    ? { das, arr, soft, softFactor, dasCut, keepCharge, initialTurn, initialHold, guard }
    : { das, arr, soft };
}

export const isSameHandling = (a: Handling, b: Handling) => String(handlingValues(a)) === String(handlingValues(b));

/** The nearest that the first release can express: whole frames, and no optional setting. Only 0 becomes instant. */
export function wholeHandling({ das, arr, soft }: Handling): Handling {
  const whole = (frames: number) => (frames > 0 ? Math.max(1, Math.round(frames)) : 0);
  return { das: whole(das), arr: whole(arr), soft: whole(soft) };
}
