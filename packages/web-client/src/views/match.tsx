import type { App, MatchScreen } from "@wellduel/client-core";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { touch } from "../browser/device.ts";
import { Boards } from "./boards.tsx";
import { Chat } from "./chat.tsx";
import { Button, IconButton, KeyList } from "./controls.tsx";
import { DialogBox } from "./dialog.tsx";
import { lazy } from "./lazy.tsx";

export const TouchPad = lazy(async () => (await import("./touch-pad.tsx")).TouchPad);

/** Where there is room for the chat beside the boards. A player's are not made smaller for it. */
const ROOMY = matchMedia("(min-width: 900px)");
const ROOMY_FOR_PLAYER = matchMedia("(min-width: 900px) and (min-aspect-ratio: 1.95)");

interface BarProps extends Readonly<Record<"caption" | "clock" | "exit", string>> {
  readonly app: App;
  readonly children?: ComponentChildren;
}

export function TopBar({ caption, clock, exit, app, children }: BarProps) {
  const { muted } = app.preferences;
  return (
    <header class="bar">
      <h1>
        <bdi>{caption}</bdi>
      </h1>
      <time>{clock}</time>
      <div>
        {children}
        <IconButton
          icon={muted ? "muted" : "sound"}
          label={app.text.actions.mute}
          pressed={muted}
          run={() => app.commands.run("mute")}
        />
        <IconButton icon="close" label={exit} run={() => app.commands.run("quit")} />
      </div>
    </header>
  );
}

export function Match({ screen, app }: { readonly screen: MatchScreen; readonly app: App }) {
  const { text, isPlaying, commands, preferences } = app;
  const { chat, dialog, seatQueue, caption, clock, keys } = screen;
  const isSeated = app.client.room?.token !== undefined;
  const byTouch = touch.isInUse && isSeated;
  const hasThumbs = byTouch && preferences.touch !== "swipes";
  const chatIsBeside = chat?.hasOthers && !hasThumbs && (isSeated ? ROOMY_FOR_PLAYER : ROOMY).matches;
  // Preact passes over a part that it has already drawn, so most frames touch only the boards.
  const bar = useMemo(
    () => (
      <TopBar caption={caption} clock={clock} exit={text.lobby.leave} app={app}>
        {isPlaying && <IconButton icon="pause" label={text.keys.pause} run={() => commands.run("pause")} />}
        {chat && !chatIsBeside && (
          <IconButton
            icon="chat"
            label={text.chat.title}
            count={chat.unread}
            run={() => app.conversation.setOpen(!chat.isOpen)}
          />
        )}
      </TopBar>
    ),
    [caption, clock, isPlaying, chat, chatIsBeside, preferences, text],
  );
  const talk = useMemo(() => chat && <Chat chat={chat} app={app} floats={!chatIsBeside} />, [chat, chatIsBeside]);
  const help = useMemo(() => <KeyList hints={keys} />, [keys]);
  return (
    <main class={`match ${hasThumbs ? "thumbs" : ""} ${chatIsBeside ? "with-chat" : ""}`}>
      {bar}
      <Boards panels={screen.panels} app={app} />
      {talk}
      {byTouch && <TouchPad app={app} />}
      <footer>
        {isPlaying && !byTouch && help}
        {seatQueue && !dialog && <Button action={seatQueue} small />}
      </footer>
      {dialog && <DialogBox key={dialog.id} dialog={dialog} />}
    </main>
  );
}
