import type { ChatBox, Field, Parts, Text } from "@wellduel/client-core";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { FieldRow } from "./controls.tsx";
import { People } from "./people.tsx";

type UsedParts = Parts<"client" | "navigation" | "chat">;

interface ChatProps {
  readonly chat: ChatBox;
  readonly parts: UsedParts;
  /** It lies over the page, and shows only while it is open. A line that was being typed waits in it. */
  readonly floats?: boolean;
  /** The list of people starts unfolded. */
  readonly showsPeople?: boolean;
}

export function ChatLog({
  chat: { lines, people },
  text,
  showsPeople,
}: Pick<ChatProps, "chat" | "showsPeople"> & { readonly text: Text }) {
  return (
    <>
      {people.length > 0 && (
        <details open={showsPeople}>
          <summary>{text.people.counted(people.length)}</summary>
          <People people={people} />
        </details>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <div class="said" role="log" aria-label={text.chat.title} tabIndex={0}>
        <div>
          {lines.length === 0 && <p class="note">{text.chat.empty}</p>}
          {lines.map(({ key, name, seat, text: said }) => (
            <p key={key}>
              <bdi class={`speaker seat-${seat}`}>{name}</bdi> <bdi>{said}</bdi>
            </p>
          ))}
        </div>
      </div>
    </>
  );
}

export function ChatForm({
  field,
  input,
}: {
  readonly field: Field;
  readonly input: RefObject<HTMLInputElement | null>;
}) {
  useLayoutEffect(() => {
    if (input.current && field.value) input.current.value ||= field.value;
  }, [field.value]);
  function onSubmit(event: Event): void {
    event.preventDefault();
    if (!input.current) return;
    field.submit(input.current.value);
    input.current.value = field.value;
  }
  return (
    <form class="row" onSubmit={onSubmit}>
      <input
        ref={input}
        aria-label={field.label}
        placeholder={field.label}
        maxLength={1000}
        autocomplete="off"
        enterkeyhint="send"
      />
      <button type="submit" class="button small">
        {field.submitLabel}
      </button>
    </form>
  );
}

export function Chat({ chat: shown, parts, floats = false, showsPeople }: ChatProps) {
  const { text, chat, navigation } = parts;
  const { field, name: ownName, isOpen } = shown;
  const box = useRef<HTMLElement>(null);
  const input = useRef<HTMLInputElement>(null);
  const isInside = (target: EventTarget | null) => target instanceof Node && box.current?.contains(target);
  useLayoutEffect(() => {
    const focused = document.activeElement;
    if (isOpen && !isInside(focused)) input.current?.focus();
    if (!isOpen && isInside(focused) && focused instanceof HTMLElement) focused.blur();
  }, [isOpen]);
  if (!floats) chat.markRead();

  // A floating chat closes only on request, since a button in it can lose the focus just by being removed.
  function onFocusOut({ relatedTarget, target }: FocusEvent): void {
    if (!isInside(relatedTarget) && (!floats || (target === input.current && parts.client.isPlaying && !relatedTarget)))
      navigation.close("chat");
  }
  return (
    <section
      ref={box}
      class={floats ? "card chat floats" : "card chat"}
      hidden={floats && !isOpen}
      aria-label={text.chat.title}
      onFocusIn={() => navigation.open({ kind: "chat" })}
      onFocusOut={onFocusOut}
    >
      <h2>{text.chat.title}</h2>
      {ownName && <FieldRow field={ownName} />}
      <ChatLog chat={shown} text={text} showsPeople={showsPeople} />
      <ChatForm field={field} input={input} />
    </section>
  );
}
