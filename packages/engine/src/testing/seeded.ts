import { createDealer, type Dealer, type Draw } from "../match/dealer.ts";
import type { Rules } from "../rules/rules.ts";

/** A seeded random source for tests and simulations: a counter through an integer mixer. Not secret. */
export function seededDraw(seed: number): Draw {
  const mix = (value: number) => {
    const a = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
    const b = Math.imul(a ^ (a >>> 13), 0xc2b2ae35);
    return (b ^ (b >>> 16)) >>> 0;
  };
  let counter = mix(seed);
  return (bound) => {
    counter = (counter + 0x9e3779b9) | 0;
    return Math.floor((mix(counter) / 2 ** 32) * bound);
  };
}

export function seededDealer(rules: Rules, seed: number): Dealer {
  return createDealer(rules, {
    pieces: seededDraw(2 * seed),
    garbage: seededDraw(2 * seed + 1),
    targets: seededDraw(-1 - seed),
  });
}
