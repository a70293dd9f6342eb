import type { Action, Field, KeyHint } from "@wellduel/client-core";
import { useLayoutEffect, useRef } from "preact/hooks";
import { focusMain } from "../input/focus.ts";

interface ButtonProps {
  readonly action: Action;
  /** The main one takes the focus when it appears, so that Enter presses it. */
  readonly main?: boolean;
  readonly small?: boolean;
  /** A double click presses it twice. */
  readonly repeats?: boolean;
  /** The key that also presses it. */
  readonly shortcut?: string;
}

export function Button({ action, main = false, small = false, repeats = false, shortcut }: ButtonProps) {
  const element = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (main && !document.activeElement?.matches("input, .chat *")) element.current?.focus({ preventScroll: true });
  }, [main]);
  return (
    <button
      type="button"
      ref={element}
      class={main ? "button main" : small ? "button small" : "button"}
      data-repeats={repeats ? action.id : undefined}
      aria-keyshortcuts={shortcut}
      onClick={action.run}
    >
      {action.label}
      {action.hint && <small>{action.hint}</small>}
    </button>
  );
}

export function Buttons({ actions }: { readonly actions: readonly Action[] }) {
  return (
    <div class="buttons">
      {actions.map((action, index) => (
        <Button key={action.id} action={action} main={index === 0 && action.id !== "leave"} />
      ))}
    </div>
  );
}

/** On a grid of 24. */
const ICONS = {
  close: "M6 6l12 12M18 6L6 18",
  pause: "M9 5v14M15 5v14",
  restart: "M4 4v6h6M4.5 10a8 8 0 1 1 .5 6M11 9l4 3-4 3z",
  chat: "M4 5h16v11H10l-5 4v-4H4z",
  sound: "M4 9v6h4l5 4V5L8 9zM17 8a6 6 0 0 1 0 8",
  muted: "M4 9v6h4l5 4V5L8 9zM17 9l5 6M22 9l-5 6",
};

interface IconProps {
  readonly icon: keyof typeof ICONS;
  readonly label: string;
  readonly pressed?: boolean;
  readonly count?: number;
  run(): void;
}

export function IconButton({ icon, label, pressed, count = 0, run }: IconProps) {
  return (
    <button
      type="button"
      class="icon"
      title={label}
      aria-label={count > 0 ? `${label} (${count})` : label}
      aria-pressed={pressed}
      onClick={run}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
      {count > 0 && <span>{Math.min(count, 99)}</span>}
    </button>
  );
}

/** The input keeps its own text while it is being typed in, whatever else redraws. */
export function FieldRow({ field }: { readonly field: Field }) {
  const input = useRef<HTMLInputElement>(null);
  const { id, label, value, submitLabel } = field;
  useLayoutEffect(() => {
    if (input.current && !submitLabel && document.activeElement !== input.current) input.current.value = value;
  });
  const submit = () => field.submit(input.current?.value ?? "");
  function onSubmit(event: Event): void {
    event.preventDefault();
    if (submitLabel) submit();
    else focusMain();
  }
  return (
    <form class="row" onSubmit={onSubmit}>
      <label class="label" for={id}>
        {label}
      </label>
      <input
        ref={input}
        id={id}
        maxLength={field.longest ?? 1000}
        autocomplete="off"
        spellcheck={false}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onBlur={submitLabel ? undefined : submit}
      />
      {submitLabel && (
        <button type="submit" class="button small">
          {submitLabel}
        </button>
      )}
    </form>
  );
}

export function KeyList({ hints }: { readonly hints: readonly KeyHint[] }) {
  return (
    <dl class="keys">
      {hints.map(({ id, label, caps }) => (
        <div key={id}>
          <dt>{label}</dt>
          {caps.map((set) => (
            <dd key={set.join()}>
              {set.map((cap) => (
                <kbd key={cap}>{cap}</kbd>
              ))}
            </dd>
          ))}
        </div>
      ))}
    </dl>
  );
}
