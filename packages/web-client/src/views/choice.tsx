import type { Choice, Text } from "@wellduel/client-core";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Up to this many values stand side by side. */
const FEW = 6;

interface ChoiceProps {
  readonly choice: Choice;
  readonly text: Text;
}

/** These are buttons, not radio buttons, since the arrows move the focus on every screen and must choose nothing. */
function AllValues({ choice }: ChoiceProps) {
  const options = choice.options();
  const isShortened = options.some(({ label, shortLabel }) => label !== shortLabel);
  return (
    <div class="row choice">
      <span class="label">
        {choice.label}
        {isShortened && <small>{choice.value}</small>}
      </span>
      <div class="values">
        {options.map(({ label, shortLabel, isChosen, choose }, index) => (
          <button
            key={index}
            type="button"
            aria-label={`${choice.label}: ${label}`}
            aria-pressed={isChosen}
            onClick={choose}
          >
            {shortLabel}
          </button>
        ))}
      </div>
    </div>
  );
}

/** A gamepad can neither type nor open a list, so both have a step on each side. */
function Stepper({ choice, text, children }: ChoiceProps & { readonly children: ComponentChildren }) {
  const arrow = (by: 1 | -1) => (
    <button
      type="button"
      class="step"
      aria-label={`${choice.label}: ${by < 0 ? text.previous : text.next}`}
      aria-disabled={!choice.canStep(by)}
      data-repeats={choice.id + by}
      onClick={() => choice.step?.(by)}
    >
      {by < 0 ? "‹" : "›"}
    </button>
  );
  return (
    <div class="stepper">
      {arrow(-1)}
      {children}
      {arrow(1)}
      <output class="unseen">{choice.value}</output>
    </div>
  );
}

function ListedValues({ choice, text }: ChoiceProps) {
  const options = choice.options();
  return (
    <div class="row choice">
      <span class="label">{choice.label}</span>
      <Stepper choice={choice} text={text}>
        <select
          aria-label={choice.label}
          value={choice.value}
          onChange={({ currentTarget }) => options.find(({ label }) => label === currentTarget.value)?.choose()}
        >
          {!options.some(({ isChosen }) => isChosen) && <option>{choice.value}</option>}
          {options.map(({ label }) => (
            <option key={label}>{label}</option>
          ))}
        </select>
      </Stepper>
    </div>
  );
}

/** The field shows the value in words, and the bare number while it has the focus. */
function TypedNumber({ choice, text, entry }: ChoiceProps & { readonly entry: NonNullable<Choice["entry"]> }) {
  const input = useRef<HTMLInputElement>(null);
  const [isWrong, setWrong] = useState(false);
  const errorId = `${choice.id}-error`;
  const hint = entry.hint ?? text.typeNumber(entry.min, entry.max);
  function show(): void {
    if (!input.current) return;
    const isFocused = document.activeElement === input.current;
    input.current.value = isFocused ? entry.value : choice.value;
    if (isFocused) input.current.select();
  }
  useLayoutEffect(() => {
    show();
    setWrong(false);
  }, [choice.value]);
  const submit = () => setWrong(!entry.submit(input.current?.value ?? ""));
  function onKeyDown({ key, isComposing }: KeyboardEvent): void {
    if (key === "Enter" && !isComposing) submit();
    if (key === "Escape") show();
  }
  function onBlur(): void {
    submit();
    show();
  }
  return (
    <div class="row choice">
      <span class="label">{choice.label}</span>
      <Stepper choice={choice} text={text}>
        <input
          ref={input}
          inputMode={entry.hint ? "text" : "numeric"}
          maxLength={100}
          autocomplete="off"
          title={hint}
          aria-label={choice.label}
          aria-invalid={isWrong}
          aria-describedby={isWrong ? errorId : undefined}
          onFocus={show}
          onKeyDown={onKeyDown}
          onBlur={onBlur}
        />
      </Stepper>
      {isWrong && (
        <small id={errorId} class="mistake" role="alert">
          {hint}
        </small>
      )}
    </div>
  );
}

export function ChoiceRow(props: ChoiceProps) {
  const { label, value, step, entry, options } = props.choice;
  if (!step) {
    return (
      <div class="row">
        <span class="label">{label}</span>
        <output class="value">{value}</output>
      </div>
    );
  }
  if (entry && (entry.hint || entry.max - entry.min >= FEW)) return <TypedNumber {...props} entry={entry} />;
  return options().length > FEW ? <ListedValues {...props} /> : <AllValues {...props} />;
}
