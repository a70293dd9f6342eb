import type { App } from "./app.ts";

/** For what every frame or key needs, and seldom changes: it is made anew only when one of its inputs is another value. */
export function remembered<Part>(
  inputsOf: (app: App) => readonly unknown[],
  make: (app: App) => Part,
): (app: App) => Part {
  const last = new WeakMap<App, { readonly inputs: readonly unknown[]; readonly part: Part }>();
  return (app) => {
    const inputs = inputsOf(app);
    const known = last.get(app);
    if (known?.inputs.every((input, index) => input === inputs[index])) return known.part;
    const part = make(app);
    last.set(app, { inputs, part });
    return part;
  };
}
