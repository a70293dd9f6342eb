/** Caches one value for each owner, and computes it again only when one of its inputs has changed identity. */
export function memoize<Owner extends object, Value, Rest extends unknown[] = []>(
  inputsOf: (owner: Owner, ...rest: Rest) => readonly unknown[],
  compute: (owner: Owner, ...rest: Rest) => Value,
): (owner: Owner, ...rest: Rest) => Value {
  const cache = new WeakMap<Owner, { readonly inputs: readonly unknown[]; readonly value: Value }>();
  return (owner, ...rest) => {
    const inputs = inputsOf(owner, ...rest);
    const cached = cache.get(owner);
    if (cached?.inputs.every((input, index) => input === inputs[index])) return cached.value;
    const value = compute(owner, ...rest);
    cache.set(owner, { inputs, value });
    return value;
  };
}
