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

function InviteNotes({ invite: { limit, sshCommand }, parts }: { readonly invite: Invite; readonly parts: Parts }) {
  const [showsAdvice, setShowsAdvice] = useState(false);
  const { bySsh, elsewhere, advice } = parts.text.invite;
  if (!limit && !sshCommand) return null;
  return (
    <div class="invite-notes note">
      {sshCommand && (
        <p>
          {bySsh}: <code>{sshCommand}</code>
        </p>
      )}
      {limit && (
        <p>
          {limit}{" "}
          <button type="button" aria-expanded={showsAdvice} onClick={() => setShowsAdvice(!showsAdvice)}>
            {elsewhere}
          </button>
        </p>
      )}
      {limit && showsAdvice && <p class="advice">{advice}</p>}
    </div>
  );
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
        {invite && <InviteNotes invite={invite} parts={parts} />}
      </header>
      {invite && showsQr && <Qr url={invite.url} parts={parts} />}
    </>
  );
}
