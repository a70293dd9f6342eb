import { noticeOf, type Parts, type Screen } from "@wellduel/client-core";
import { useLayoutEffect } from "preact/hooks";
import { ignoreSecondClicks } from "../input/stray-clicks.ts";
import { DialogBox } from "./dialog.tsx";
import { Home } from "./home.tsx";
import { lazy } from "./lazy.tsx";
import { Lobby } from "./lobby.tsx";
import { Match } from "./match.tsx";
import { StreamOverlay } from "./stream-overlay.tsx";

type UsedParts = Parts<
  | "client"
  | "navigation"
  | "replays"
  | "settings"
  | "readiness"
  | "chat"
  | "notices"
  | "download"
  | "keyboard"
  | "commands"
  | "platform"
  | "shell"
>;

const Options = lazy(async () => (await import("./options.tsx")).Options, true);
const List = lazy(async () => (await import("./list.tsx")).List, true);
const Replay = lazy(async () => (await import("./replay.tsx")).Replay, true);

interface PageProps {
  readonly screen: Screen;
  readonly parts: UsedParts;
}

function View({ screen, parts }: PageProps) {
  if (parts.platform.quiet) return <StreamOverlay screen={screen} parts={parts} />;
  switch (screen.kind) {
    case "home":
      return <Home screen={screen} parts={parts} />;
    case "options":
      return <Options screen={screen} parts={parts} />;
    case "lobby":
      return <Lobby screen={screen} parts={parts} />;
    case "match":
      return <Match screen={screen} parts={parts} />;
    case "list":
      return <List key={screen.id} screen={screen} parts={parts} />;
    case "replay":
      return <Replay screen={screen} parts={parts} />;
    case "message":
      return (
        <main>
          <h1 class="unseen">Wellduel</h1>
          <DialogBox key={screen.dialog.id} dialog={screen.dialog} />
        </main>
      );
  }
}

export function Page({ screen, parts }: PageProps) {
  const notice = noticeOf(parts, screen);
  useLayoutEffect(ignoreSecondClicks, []);
  useLayoutEffect(() => {
    // Otherwise Back would scroll the screen that is about to go.
    history.scrollRestoration = "manual";
    scrollTo(0, 0);
  }, [screen.kind, screen.kind === "list" && screen.id]);
  return (
    <>
      <View screen={screen} parts={parts} />
      <div class="notices" role="status">
        {notice && <p key={notice}>{notice}</p>}
      </div>
    </>
  );
}
