import type { MatchScreen, Parts } from "@wellduel/client-core";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { touch } from "../browser/device.ts";
import { ignoreLateTaps } from "../input/stray-clicks.ts";
import { AllBoards, StandingsTable } from "./all-boards.tsx";
import { Chat } from "./chat.tsx";
import { Button, IconButton, KeyList } from "./controls.tsx";
import { DialogBox } from "./dialog.tsx";
import { lazy } from "./lazy.tsx";
import { ResultDetails } from "./lazy-details.tsx";
import { FreePlayTools, LessonGuide } from "./lazy-practice.tsx";
import { SwipeHelp } from "./swipe-help.tsx";
import { TopBar } from "./top-bar.tsx";

type UsedParts = Parts<"client" | "navigation" | "chat" | "notices" | "keyboard" | "commands" | "settings" | "shell">;

export const TouchPad = lazy(async () => (await import("./touch-pad.tsx")).TouchPad);

/** Where there is room for the chat beside the boards. A player's are not made smaller for it. */
const ROOMY = matchMedia("(min-width: 900px)");
const ROOMY_FOR_PLAYER = matchMedia("(min-width: 900px) and (min-aspect-ratio: 1.95)");
/** With many seats, the small boards need the width. */
const ROOMY_FOR_FIELD = matchMedia("(min-width: 1200px) and (min-aspect-ratio: 2.3), (min-width: 1800px)");

export function Match({ screen, parts }: { readonly screen: MatchScreen; readonly parts: UsedParts }) {
  const { text, commands, navigation, preferences } = parts;
  const { isPlaying, room } = parts.client;
  const { chat, dialog, seatQueue, caption, clock, keys } = screen;
  const isSeated = room?.token !== undefined;
  const byTouch = touch.isInUse && isSeated;
  // With many seats, one who is out or sits out may watch for minutes.
  const hasPad = byTouch && (!screen.field || screen.panels.some(({ own }) => own));
  const hasThumbs = hasPad && preferences.touch !== "swipes";
  const roomy = screen.field ? ROOMY_FOR_FIELD : isSeated ? ROOMY_FOR_PLAYER : ROOMY;
  const chatIsBeside = chat?.hasOthers && !screen.tools && !screen.guide && !hasThumbs && roomy.matches;
  const chatIsDocked = chat?.isOpen && !chatIsBeside && !isSeated;
  const mayPause = screen.field ? commands.isAvailable("pause") : isPlaying;
  const mayRestart = byTouch && room?.seats.length === 1 && !room.result && !screen.guide;
  const hasKeyHelp = isPlaying ? !byTouch : screen.field !== null && !dialog && !touch.isInUse;
  useLayoutEffect(() => (dialog ? ignoreLateTaps() : undefined), [dialog === null]);
  // Preact skips a memoized element, so most frames touch only the boards.
  const bar = useMemo(
    () => (
      <TopBar caption={caption} clock={clock} exit={text.lobby.leave} parts={parts}>
        {mayRestart && <IconButton icon="restart" label={text.keys.restart} run={() => commands.run("restart")} />}
        {mayPause && <IconButton icon="pause" label={text.keys.pause} run={() => commands.run("pause")} />}
        {chat && !chatIsBeside && (
          <IconButton
            icon="chat"
            label={text.chat.title}
            count={chat.unread}
            run={() => (chat.isOpen ? navigation.close("chat") : commands.run("chat"))}
          />
        )}
      </TopBar>
    ),
    [caption, clock, mayPause, mayRestart, chat, chatIsBeside, preferences, text],
  );
  const talk = useMemo(() => chat && <Chat chat={chat} parts={parts} floats={!chatIsBeside} />, [chat, chatIsBeside]);
  const help = useMemo(() => <KeyList hints={keys} />, [keys]);
  // It is also rendered with no dialog, as nothing. So its code is here before the result, whose buttons then stay put.
  const details = <ResultDetails dialog={dialog} parts={parts} />;
  return (
    <main
      class={`match ${hasThumbs ? "thumbs" : ""} ${chatIsBeside ? "with-chat" : chatIsDocked ? "docked-chat" : ""}`}
    >
      {bar}
      <AllBoards screen={screen} parts={parts} />
      {screen.tools && <FreePlayTools tools={screen.tools} skin={screen.skin} parts={parts} />}
      {screen.guide && <LessonGuide guide={screen.guide} parts={parts} />}
      {talk}
      {hasPad && <TouchPad parts={parts} />}
      {hasPad && room?.phase === "countdown" && !dialog && !screen.guide && <SwipeHelp parts={parts} />}
      <footer>
        {hasKeyHelp && help}
        {seatQueue && !dialog && <Button action={seatQueue} small />}
      </footer>
      {dialog ? (
        <DialogBox key={dialog.id} dialog={dialog}>
          {dialog.standings && <StandingsTable standings={dialog.standings} parts={parts} />}
          {details}
          {byTouch && dialog.id === "pause" && <SwipeHelp parts={parts} />}
        </DialogBox>
      ) : (
        details
      )}
    </main>
  );
}
