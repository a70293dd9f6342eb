import type { Field } from "@wellduel/client-core";
import type { RefObject } from "preact";

const PASSWORD = { type: "password", autocomplete: "current-password" } as const;

interface AnswerProps {
  readonly field: Field;
  readonly input: RefObject<HTMLInputElement | null>;
  /** Of its button. */
  readonly size: "small" | "main";
  /** The rest are the input's attributes. */
  readonly spellcheck?: boolean;
  readonly enterkeyhint?: "go";
}

/** One short answer, such as a name or a password, that is sent with a button or with Enter. */
export function AnswerForm({ field, input, size, ...attributes }: AnswerProps) {
  function onSubmit(event: Event): void {
    event.preventDefault();
    field.submit(input.current?.value ?? "");
  }
  return (
    <form class="row" onSubmit={onSubmit}>
      <label class="label" for={field.id}>
        {field.label}
      </label>
      <input
        ref={input}
        id={field.id}
        maxLength={200}
        {...(field.isSecret ? PASSWORD : { autocomplete: "off" })}
        {...attributes}
      />
      <button type="submit" class={`button ${size}`}>
        {field.submitLabel}
      </button>
    </form>
  );
}
