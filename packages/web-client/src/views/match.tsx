import type { App, MatchScreen } from "@wellduel/client-core";
import type { ComponentChildren } from "preact";
import { touch } from "../device.ts";
import { Boards } from "./boards.tsx";
import { Chat } from "./chat.tsx";
import { Button, IconButton, KeyList } from "./controls.tsx";
import { DialogBox } from "./dialog.tsx";
import { lazy } from "./lazy.tsx";

export const TouchPad = lazy(async () => (await import("./touch-pad.tsx")).TouchPad);

/** Beside two boards at their full size, there is room for the chat in a window this wide for its height. */
const CHAT_BESIDE_RATIO = 1.95;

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
          label={app.text.deeds.mute}
          pressed={muted}
          run={() => app.commands.run("mute")}
        />
        <IconButton icon="close" label={exit} run={() => app.commands.run("quit")} />
      </div>
    </header>
  );
}

export function Match({ screen, app }: { readonly screen: MatchScreen; readonly app: App }) {
  const { text, isPlaying, commands } = app;
  const { chat, dialog, line } = screen;
  const byTouch = touch.isInUse && app.client.room?.token !== undefined;
  const hasThumbs = byTouch && app.preferences.touch !== "swipes";
  const hasRoom = innerWidth >= 900 && (!app.client.room?.token || innerWidth / innerHeight >= CHAT_BESIDE_RATIO);
  const chatIsBeside = chat?.hasCompany && hasRoom && !hasThumbs;
  return (
    <main class={`match ${hasThumbs ? "thumbs" : ""} ${chatIsBeside ? "with-chat" : ""}`}>
      <TopBar caption={screen.caption} clock={screen.clock} exit={text.lobby.leave} app={app}>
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
      <Boards panels={screen.panels} app={app} />
      {chat && <Chat chat={chat} app={app} floats={!chatIsBeside} />}
      {byTouch && <TouchPad app={app} />}
      <footer>
        {isPlaying && !byTouch && <KeyList hints={screen.keys} />}
        {line && !dialog && <Button action={line} small />}
      </footer>
      {dialog && <DialogBox key={dialog.id} dialog={dialog} />}
    </main>
  );
}
