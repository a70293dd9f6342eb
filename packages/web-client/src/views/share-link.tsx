import type { App } from "@wellduel/client-core";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { focusMain } from "../input/focus.ts";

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
  readonly link: { readonly label: string; readonly url: string };
  readonly app: App;
  readonly children?: ComponentChildren;
}

export function ShareLink({ link, app, children }: ShareProps) {
  const input = useRef<HTMLInputElement>(null);
  async function onCopy(): Promise<void> {
    const copied = input.current !== null && (await copy(input.current));
    app.notify((text) => (copied ? text.lobby.copied : text.lobby.copyByHand));
    if (copied) focusMain();
  }
  return (
    <div class="row invite">
      <label class="label" for="invite">
        {link.label}
      </label>
      <input
        ref={input}
        id="invite"
        readOnly
        value={link.url}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <button type="button" class="button small" onClick={onCopy}>
        {app.text.lobby.copy}
      </button>
      {children}
    </div>
  );
}
