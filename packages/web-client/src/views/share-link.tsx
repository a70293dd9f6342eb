import type { Parts } from "@wellduel/client-core";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { copyText } from "../browser/clipboard.ts";
import { focusMain } from "../input/focus.ts";

type UsedParts = Parts<"notices">;

interface ShareProps {
  readonly id?: string;
  readonly link: { readonly label: string; readonly url: string };
  readonly parts: UsedParts;
  readonly children?: ComponentChildren;
}

export function ShareLink({ id = "invite", link, parts, children }: ShareProps) {
  const input = useRef<HTMLInputElement>(null);
  async function onCopy(): Promise<void> {
    input.current?.select();
    const copied = await copyText(link.url);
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
