import type { Parts } from "@wellduel/client-core";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { focusMain } from "../input/focus.ts";

type UsedParts = Parts<"notices">;

/** Plain HTTP on a LAN has no clipboard API, but the older command still copies a selection there. */
async function copy(input: HTMLInputElement): Promise<boolean> {
  input.select();
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}

interface ShareProps {
  readonly id?: string;
  readonly link: { readonly label: string; readonly url: string };
  readonly parts: UsedParts;
  readonly children?: ComponentChildren;
}

export function ShareLink({ id = "invite", link, parts, children }: ShareProps) {
  const input = useRef<HTMLInputElement>(null);
  async function onCopy(): Promise<void> {
    const copied = input.current !== null && (await copy(input.current));
    parts.notices.show((text) => (copied ? text.invite.copied : text.invite.copyByHand));
    if (copied) focusMain();
  }
  return (
    <div class="row invite">
      <label class="label" for={id}>
        {link.label}
      </label>
      <input ref={input} id={id} readOnly value={link.url} onFocus={({ currentTarget }) => currentTarget.select()} />
      <button type="button" class="button small" onClick={onCopy}>
        {parts.text.invite.copy}
      </button>
      {children}
    </div>
  );
}
