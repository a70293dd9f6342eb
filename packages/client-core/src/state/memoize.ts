/** Caches one value for each owner, and computes it again only when one of its inputs has changed identity. */
export function memoize<Owner extends object, Value>(
  inputsOf: (owner: Owner) => readonly unknown[],
  compute: (owner: Owner) => Value,
): (owner: Owner) => Value {
  const cache = new WeakMap<Owner, { readonly inputs: readonly unknown[]; readonly value: Value }>();
  return (owner) => {
    const inputs = inputsOf(owner);
    const cached = cache.get(owner);
    if (cached?.inputs.every((input, index) => input === inputs[index])) return cached.value;
    const value = compute(owner);
    cache.set(owner, { inputs, value });
    return value;
  };
}
