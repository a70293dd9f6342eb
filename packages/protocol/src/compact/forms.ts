import type { DigitReader, DigitWriter } from "./digits.ts";

/** How one type of value is encoded. `before` is the reader's previous value. zod validates what is read. */
export interface Form<Value> {
  write(to: DigitWriter, value: Value, before: Value | undefined): void;
  read(from: DigitReader, before: Value | undefined): unknown;
}

export const whole: Form<number> = { write: (to, value) => to.number(value), read: (from) => from.number() };
export const flag: Form<boolean> = {
  write: (to, value) => to.number(Number(value)),
  read: (from) => from.number() === 1,
};
export const letters: Form<string> = {
  write(to, text) {
    to.number(text.length);
    to.characters(text);
  },
  read: (from) => from.characters(from.number()),
};

export const signed: Form<number> = {
  write: (to, value) => to.number(value < 0 ? -2 * value - 1 : 2 * value),
  read(from) {
    const folded = from.number();
    return folded % 2 === 1 ? -(folded + 1) / 2 : folded / 2;
  },
};

export function oneOf<Value>(values: readonly Value[]): Form<Value> {
  return { write: (to, value) => to.number(values.indexOf(value)), read: (from) => values[from.number()] };
}

export function orNull<Value>(form: Form<Value>): Form<Value | null> {
  return {
    write(to, value) {
      to.number(Number(value !== null));
      if (value !== null) form.write(to, value, undefined);
    },
    read: (from) => (from.number() === 0 ? null : form.read(from, undefined)),
  };
}

export function listOf<Value>(form: Form<Value>): Form<readonly Value[]> {
  return {
    write(to, values) {
      to.number(values.length);
      for (const value of values) form.write(to, value, undefined);
    },
    read(from) {
      const values = [];
      for (let left = from.number(); left > 0; left--) values.push(form.read(from, undefined));
      return values;
    },
  };
}

export type Forms<Fields> = { readonly [Name in keyof Fields]-?: Form<Exclude<Fields[Name], undefined>> };

interface Field<Fields> {
  readonly name: keyof Fields & string;
  readonly form: Form<unknown>;
  readonly bit: number;
}

function fieldsOf<Fields>(forms: Partial<Forms<Fields>>): Field<Fields>[] {
  const fields: Field<Fields>[] = [];
  for (const name in forms) {
    const form: Form<unknown> | undefined = forms[name];
    if (form) fields.push({ name, form, bit: 1 << fields.length });
  }
  return fields;
}

/** Every field, in order. */
export function record<Fields>(forms: Forms<Fields>): Form<Fields> {
  const fields = fieldsOf(forms);
  return {
    write(to, values, before) {
      for (const { name, form } of fields) form.write(to, values[name], before?.[name]);
    },
    read: (from, before) => Object.fromEntries(fields.map(({ name, form }) => [name, form.read(from, before?.[name])])),
  };
}

/** A mask, and then the fields that it marks. Those left out are absent, or with `keeps`, as they were. */
export function someOf<Fields>(forms: Partial<Forms<Fields>>, keeps = false): Form<Fields> {
  const fields = fieldsOf(forms);
  const bits = new Map(fields.map(({ name, bit }) => [name, bit]));
  return {
    write(to, values, before) {
      let mask = 0;
      // V8 reads fields faster with `for in` than from a list of names: about 3% of a match's CPU.
      for (const name in values) if (values[name] !== (keeps ? before?.[name] : undefined)) mask |= bits.get(name) ?? 0;
      to.number(mask);
      for (const { name, form, bit } of fields) if (mask & bit) form.write(to, values[name], before?.[name]);
    },
    read(from, before) {
      const mask = from.number();
      const given = fields
        .filter(({ bit }) => mask & bit)
        .map(({ name, form }) => [name, form.read(from, before?.[name])]);
      return { ...(keeps && before), ...Object.fromEntries(given) };
    },
  };
}
