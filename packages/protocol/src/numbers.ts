import * as z from "zod/mini";

export interface Range {
  readonly min: number;
  readonly max: number;
}

export function wholeNumber({ min, max }: Range) {
  const error = `a whole number from ${min} to ${max}`;
  return z.int({ error }).check(z.minimum(min, { error }), z.maximum(max, { error }));
}

/** With at most this many decimal places. */
export function decimal({ min, max }: Range, places: number) {
  const error = `a number from ${min} to ${max}, in steps of ${(10 ** -places).toFixed(places)}`;
  const isOnAStep = (value: number) => Number(value.toFixed(places)) === value;
  return z.number({ error }).check(z.refine((value) => value >= min && value <= max && isOnAStep(value), { error }));
}
