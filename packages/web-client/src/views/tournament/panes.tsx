import type { ChatBox, Parts, Text, TournamentScreen } from "@wellduel/client-core";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ChatForm, ChatLog } from "../chat.tsx";
import { Button } from "../controls.tsx";
import { ShareLink } from "../share-link.tsx";

export function Acts({ acts: { rows, empty } }: Pick<TournamentScreen, "acts">) {
  if (rows.length === 0) return <p class="empty">{empty}</p>;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <ul class="acts" tabIndex={0}>
      {rows.map(({ time, text }, index) => (
        <li key={rows.length - index}>
          <time>{time}</time>
          <bdi>{text}</bdi>
        </li>
      ))}
    </ul>
  );
}

export function More({ more, parts }: Pick<TournamentScreen, "more"> & { readonly parts: Parts<"notices"> }) {
  return (
    <div class="links">
      {more.links.map((link) => (
        <ShareLink key={link.id} id={`${link.id}-link`} link={link} parts={parts} />
      ))}
      <div class="buttons">
        {more.actions.map((action) => (
          <Button key={action.id} action={action} small />
        ))}
      </div>
    </div>
  );
}

interface ChatProps {
  readonly chat: ChatBox;
  readonly text: Text;
  markRead(): void;
}

export function TournamentChat({ chat, text, markRead }: ChatProps) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(markRead, [chat.unread]);
  return (
    <section class="card chat" aria-label={text.chat.title}>
      <h2>{text.chat.title}</h2>
      <ChatLog chat={chat} text={text} />
      <ChatForm field={chat.field} input={input} />
    </section>
  );
}
