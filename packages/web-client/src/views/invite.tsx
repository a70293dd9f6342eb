import type { Invite, Parts } from "@wellduel/client-core";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { lazy } from "./lazy.tsx";
import { ShareLink } from "./share-link.tsx";

const Qr = lazy(async () => (await import("./qr.tsx")).Qr);

interface HeadingProps {
  readonly invite: Invite | null;
  readonly parts: Parts<"navigation" | "notices" | "shell">;
  /** The lobby's title. */
  readonly children: ComponentChildren;
}

export function HeadingWithInvite({ invite, parts, children }: HeadingProps) {
  const [showsQr, setShowsQr] = useState(false);
  return (
    <>
      <header class="heading">
        <h1>
          <bdi>{children}</bdi>
        </h1>
        {invite && (
          <ShareLink link={invite} parts={parts}>
            <button type="button" class="button small" aria-expanded={showsQr} onClick={() => setShowsQr(!showsQr)}>
              {parts.text.invite.qr}
            </button>
          </ShareLink>
        )}
      </header>
      {invite && showsQr && <Qr url={invite.url} parts={parts} />}
    </>
  );
}
