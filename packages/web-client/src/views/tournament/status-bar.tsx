import type { Field, Parts, TournamentScreen } from "@wellduel/client-core";
import { useLayoutEffect, useRef } from "preact/hooks";
import { touch } from "../../browser/device.ts";
import { AnswerForm } from "../answer-form.tsx";
import { Button } from "../controls.tsx";
import { InviteRow } from "../invite.tsx";

/** Only these take the focus when they appear. Others come and go while someone is reading the bracket. */
const MAIN_ACTIONS = ["go", "start"];

function EntryForm({ field }: { readonly field: Field }) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (input.current && field.value) input.current.value = field.value;
  }, [field.value]);
  useLayoutEffect(() => {
    // On a phone, the keyboard would cover the page before it has been read.
    if (!touch.isInUse) input.current?.focus({ preventScroll: true });
  }, []);
  return <AnswerForm field={field} input={input} size="main" spellcheck={false} enterkeyhint="go" />;
}

interface StatusProps {
  readonly screen: TournamentScreen;
  readonly parts: Parts<"navigation" | "notices" | "shell">;
}

/** Where the player stands, and what they can do about it. */
export function StatusBar({ screen: { status, isCalled, entry, actions, invite }, parts }: StatusProps) {
  return (
    <section class={isCalled ? "card status-bar called" : "card status-bar"}>
      {/* A screen reader hears of the call once, and not each second of its count. */}
      <p role={isCalled ? "timer" : "status"}>
        <bdi>{status}</bdi>
      </p>
      {entry && <EntryForm field={entry.field} />}
      {entry?.problem && (
        <p class="problem" role="alert">
          {entry.problem}
        </p>
      )}
      {actions.length > 0 && (
        <div class="buttons">
          {actions.map((action) => (
            <Button key={action.id} action={action} main={MAIN_ACTIONS.includes(action.id)} />
          ))}
        </div>
      )}
      {invite && <InviteRow invite={invite} parts={parts} />}
    </section>
  );
}
