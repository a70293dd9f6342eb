import type { CustomRulesScreen, Parts, RuleRow, TableField, Text } from "@wellduel/client-core";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ChoiceRow } from "./choice.tsx";
import { Button } from "./controls.tsx";
import { DialogBox } from "./dialog.tsx";
import { SetupsTab, useDroppedFile } from "./setups.tsx";

/** Wrong text stays, with its error, until it is corrected or Esc is pressed. */
function TableRow({ field }: { readonly field: TableField }) {
  const input = useRef<HTMLInputElement>(null);
  const [isWrong, setWrong] = useState(false);
  const { id, label, value } = field;
  function show(): void {
    if (input.current) input.current.value = value;
    setWrong(false);
  }
  useLayoutEffect(show, [value]);
  function submit(): void {
    const typed = input.current?.value ?? "";
    if (!field.accepts(typed)) setWrong(true);
    else if (typed === value) setWrong(false);
    else field.submit(typed);
  }
  function onKeyDown({ key, isComposing }: KeyboardEvent): void {
    if (key === "Enter" && !isComposing) submit();
    if (key === "Escape") show();
  }
  return (
    <div class={field.isLong ? "row choice table long" : "row choice table"}>
      <label class="label" for={id}>
        {label}
      </label>
      <input
        ref={input}
        id={id}
        maxLength={200}
        autocomplete="off"
        spellcheck={false}
        aria-invalid={isWrong}
        aria-describedby={isWrong ? `${id}-error` : undefined}
        onInput={() => setWrong(false)}
        onKeyDown={onKeyDown}
        onBlur={submit}
      />
      {isWrong && (
        <small id={`${id}-error`} class="mistake" role="alert">
          {field.mistake}
        </small>
      )}
    </div>
  );
}

interface RuleProps {
  readonly row: RuleRow;
  readonly words: CustomRulesScreen["words"];
  readonly text: Text;
  explain(): void;
}

function Rule({ row: { label, value, control, presetValue, reset }, words, text, explain }: RuleProps) {
  const element = useRef<HTMLLIElement>(null);
  function onReset({ detail }: MouseEvent): void {
    // This button is about to go. After a tap, a focused field would bring up the keyboard.
    if (detail === 0) element.current?.querySelector<HTMLElement>("input, button")?.focus();
    reset?.run();
  }
  return (
    <li ref={element} class={presetValue ? "rule changed" : "rule"} onFocusIn={explain} onPointerEnter={explain}>
      {control?.kind === "choice" && <ChoiceRow choice={control} text={text} />}
      {control?.kind === "field" && <TableRow field={control} />}
      {!control && (
        <button type="button" class="row" onClick={explain}>
          <span class="label">{label}</span>
          <span class="value">{value}</span>
        </button>
      )}
      <div class="preset">
        {presetValue && reset && (
          <button type="button" aria-label={reset.label} title={reset.label} onClick={onReset}>
            ↺ {words.presetValue(presetValue)}
          </button>
        )}
        {presetValue && !reset && <span>{words.presetValue(presetValue)}</span>}
      </div>
    </li>
  );
}

function RulesTab({ screen, text }: { readonly screen: CustomRulesScreen; readonly text: Text }) {
  const { groups, words } = screen;
  const [explained, setExplained] = useState<string | null>(null);
  const shown = groups.flatMap(({ rows }) => rows).find(({ id }) => id === explained);
  return (
    <>
      <div class="rule-groups">
        {groups.map(({ title, rows }) => (
          <section key={title} class="card tight">
            <h2>{title}</h2>
            <ul>
              {rows.map((row) => (
                <Rule key={row.id} row={row} words={words} text={text} explain={() => setExplained(row.id)} />
              ))}
            </ul>
          </section>
        ))}
      </div>
      <p class="explanation" role="status">
        {shown ? <b>{shown.label}</b> : words.choose} {shown?.help}
        {shown?.control && <small>{shown.range}</small>}
      </p>
    </>
  );
}

export function CustomRules({
  screen,
  parts,
}: {
  readonly screen: CustomRulesScreen;
  readonly parts: Parts<"notices">;
}) {
  const { text } = parts;
  const { dialog, resetAll } = screen;
  const tabs = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (!dialog) tabs.current?.querySelector<HTMLElement>("[aria-current]")?.focus({ preventScroll: true });
  }, [dialog === null]);
  useDroppedFile(screen.setups);
  return (
    <main class="page custom-rules">
      <header class="heading">
        <h1>{screen.title}</h1>
        <nav ref={tabs} class="tabs" aria-label={screen.title}>
          {screen.tabs.options().map(({ label, isChosen, choose }) => (
            <button key={label} type="button" aria-current={isChosen ? "page" : undefined} onClick={choose}>
              {label}
            </button>
          ))}
        </nav>
      </header>
      <div class="heading">
        <ChoiceRow choice={screen.preset} text={text} />
        <div class="buttons">
          {resetAll && <Button action={resetAll} small />}
          <Button action={screen.back} small />
        </div>
      </div>
      <p class="note" role="status">
        {screen.status}
      </p>
      {screen.tab === "rules" ? <RulesTab screen={screen} text={text} /> : <SetupsTab screen={screen} parts={parts} />}
      {dialog && <DialogBox key={dialog.title} dialog={dialog} />}
    </main>
  );
}
