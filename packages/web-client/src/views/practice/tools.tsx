import type { FumenCode, Parts, PracticeTools, SetUpMenu, Skin, Text, Tool } from "@wellduel/client-core";
import { useEffect, useRef } from "preact/hooks";
import { touch } from "../../browser/device.ts";
import { ChoiceRow } from "../choice.tsx";
import { Button, Buttons, FieldRow } from "../controls.tsx";
import { Paint } from "./paint.tsx";

function ToolButton({ tool: { id, label, cap, isEnabled, run } }: { readonly tool: Tool }) {
  return (
    <button type="button" class="button small" aria-disabled={!isEnabled} data-repeats={id} onClick={run}>
      {label}
      {cap && !touch.isInUse && <kbd>{cap}</kbd>}
    </button>
  );
}

function SetUp({ menu, text }: { readonly menu: SetUpMenu; readonly text: Text }) {
  return (
    <div class="dialog card set-up" role="dialog" aria-labelledby="set-up-title">
      <h2 id="set-up-title">{menu.title}</h2>
      {menu.choices.map((choice) => (
        <ChoiceRow key={choice.id} choice={choice} text={text} />
      ))}
      {menu.fields.map((field) => (
        <FieldRow key={field.id} field={field} />
      ))}
      <p class="problem" role="alert">
        {menu.problem}
      </p>
      <p class="help">{menu.help}</p>
      <div class="buttons">
        {menu.actions.map((action) => (
          <Button key={action.id} action={action} small />
        ))}
      </div>
      <Buttons actions={[menu.resume]} />
    </div>
  );
}

function Code({ shown: { title, code, note, actions } }: { readonly shown: FumenCode }) {
  return (
    <div class="dialog card fumen-code" role="dialog" aria-labelledby="code-title">
      <h2 id="code-title">{title}</h2>
      <textarea
        readOnly
        rows={5}
        aria-label={title}
        value={code}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      {note && <p class="help">{note}</p>}
      <Buttons actions={actions} />
    </div>
  );
}

/** Pasting, and the system's own keys for undo and redo. A field keeps all three for its text. */
function useEditingKeys(tools: PracticeTools): void {
  const newest = useRef(tools);
  newest.current = tools;
  useEffect(() => {
    const listening = new AbortController();
    const isOurs = ({ target, defaultPrevented }: Event) => !defaultPrevented && !(target instanceof HTMLInputElement);
    function onKey(event: KeyboardEvent): void {
      const { tools, paint, setUp, code } = newest.current;
      const key = (event.ctrlKey || event.metaKey) && isOurs(event) ? event.key.toLowerCase() : "";
      const id = key === "y" || (key === "z" && event.shiftKey) ? "redo" : key === "z" ? "undo" : null;
      if (!id || setUp || code) return;
      event.preventDefault();
      if (paint && id === "undo") paint.undo.run();
      else if (!paint && !event.repeat) tools.find((tool) => tool.id === id)?.run();
    }
    function onPaste(event: ClipboardEvent): void {
      if (isOurs(event) && !newest.current.paint) newest.current.paste(event.clipboardData?.getData("text") ?? "");
    }
    addEventListener("keydown", onKey, listening);
    addEventListener("paste", onPaste, listening);
    return () => listening.abort();
  }, []);
}

interface ToolsProps {
  readonly tools: PracticeTools;
  readonly skin: Skin;
  readonly parts: Parts;
}

/** Beside the board there are only buttons, since a field would take the keys from the game. */
export function FreePlayTools({ tools, skin, parts: { text } }: ToolsProps) {
  useEditingKeys(tools);
  if (tools.paint) return <Paint screen={tools.paint} skin={skin} text={text} />;
  return (
    <>
      <aside class="practice-tools" aria-label={text.home.practice}>
        <div class="tool-buttons">
          {tools.tools.map((tool) => (
            <ToolButton key={tool.id} tool={tool} />
          ))}
        </div>
        {tools.choices.map((choice) => (
          <ChoiceRow key={choice.id} choice={choice} text={text} />
        ))}
        <p class="help">{tools.note}</p>
        <p class="status" role="status">
          {tools.status}
        </p>
      </aside>
      {tools.setUp && <SetUp menu={tools.setUp} text={text} />}
      {tools.code && <Code shown={tools.code} />}
    </>
  );
}
