import type { Invite, Parts } from "@wellduel/client-core";
import { useState } from "preact/hooks";
import { lazy } from "./lazy.tsx";
import { ShareLink } from "./share-link.tsx";

const Qr = lazy(async () => (await import("./qr.tsx")).Qr);

interface InviteProps {
  readonly invite: Invite;
  readonly parts: Parts<"navigation" | "notices" | "shell">;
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

export function InviteRow({ invite, parts }: InviteProps) {
  const [showsQr, setShowsQr] = useState(false);
  return (
    <>
      <ShareLink link={invite} parts={parts}>
        <button type="button" class="button small" aria-expanded={showsQr} onClick={() => setShowsQr(!showsQr)}>
          {parts.text.invite.qr}
        </button>
      </ShareLink>
      <InviteNotes invite={invite} parts={parts} />
      {showsQr && (
        <div class="qr-row">
          <Qr url={invite.url} parts={parts} />
        </div>
      )}
    </>
  );
}
