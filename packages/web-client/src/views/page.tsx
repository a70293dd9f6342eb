import { type App, noticeOf, type Screen } from "@wellduel/client-core";
import { DialogBox } from "./dialog.tsx";
import { Home } from "./home.tsx";
import { lazy } from "./lazy.tsx";
import { Lobby } from "./lobby.tsx";
import { Match } from "./match.tsx";
import { StreamOverlay } from "./stream-overlay.tsx";

const Options = lazy(async () => (await import("./options.tsx")).Options, true);
const List = lazy(async () => (await import("./list.tsx")).List, true);
const Replay = lazy(async () => (await import("./replay.tsx")).Replay, true);

interface PageProps {
  readonly screen: Screen;
  readonly app: App;
}

function View({ screen, app }: PageProps) {
  if (app.platform.quiet) return <StreamOverlay screen={screen} app={app} />;
  switch (screen.kind) {
    case "home":
      return <Home screen={screen} app={app} />;
    case "options":
      return <Options screen={screen} app={app} />;
    case "lobby":
      return <Lobby screen={screen} app={app} />;
    case "match":
      return <Match screen={screen} app={app} />;
    case "list":
      return <List key={screen.id} screen={screen} app={app} />;
    case "replay":
      return <Replay screen={screen} app={app} />;
    case "message":
      return (
        <main>
          <h1 class="unseen">Wellduel</h1>
          <DialogBox key={screen.dialog.id} dialog={screen.dialog} />
        </main>
      );
  }
}

export function Page({ screen, app }: PageProps) {
  const notice = noticeOf(app, screen);
  return (
    <>
      <View screen={screen} app={app} />
      <div class="notices" role="status">
        {notice && <p key={notice}>{notice}</p>}
      </div>
    </>
  );
}
