import { type App, loadingScreen, noticeOf, type Screen, screenWith } from "@wellduel/client-core";
import { useLayoutEffect } from "preact/hooks";
import { loadStyles } from "../browser/styles.ts";
import { addition } from "../browser/updates.ts";
import { ignoreSecondClicks } from "../input/stray-clicks.ts";
import { DialogBox } from "./dialog.tsx";
import { Home } from "./home.tsx";
import { lazy } from "./lazy.tsx";
import { PracticePages } from "./lazy-practice.tsx";
import { Lobby } from "./lobby.tsx";
import { Match } from "./match.tsx";
import type { PageProps } from "./page-props.ts";

const StreamOverlay = lazy(async () => (await import("./stream-overlay.tsx")).StreamOverlay);

let pageScreen: Parameters<typeof screenWith>[1] | undefined;
const Pages = lazy(async () => {
  const [fetched] = await Promise.all([import("./pages.tsx"), loadStyles("page-styles"), loadStyles("rules-styles")]);
  pageScreen = fetched.pageScreen;
  return fetched.Pages;
}, true);

const TournamentPages = lazy(async () => {
  const [fetched] = await Promise.all([import("./tournament/pages.tsx"), loadStyles("tournament-styles")]);
  return fetched.TournamentPages;
}, true);

const forManySeats = addition(() => import("@wellduel/client-core/many-seats-match"));

/** Until the code for a page has come, its screen is one that says "Loading". Showing that fetches the code. */
export function screenOf(app: App): Screen {
  const many = forManySeats(app, (app.client.room?.seats.length ?? 0) > 2);
  return screenWith(app, pageScreen ?? loadingScreen, many?.manySeatsMatch);
}

function View({ screen, parts }: PageProps) {
  if (screen.kind === "tournament") return <TournamentPages screen={screen} parts={parts} />;
  if (parts.platform.quiet) return <StreamOverlay screen={screen} parts={parts} />;
  switch (screen.kind) {
    case "home":
      return <Home screen={screen} parts={parts} />;
    case "lobby":
      return <Lobby screen={screen} parts={parts} />;
    case "match":
      return <Match screen={screen} parts={parts} />;
    case "options":
    case "customRules":
    case "list":
    case "replay":
      return <Pages screen={screen} parts={parts} />;
    case "practice":
      return <PracticePages screen={screen} parts={parts} />;
    case "tournamentForm":
      return <TournamentPages screen={screen} parts={parts} />;
    case "message":
      if (screen.dialog.id === "loading" && parts.navigation.page?.kind === "practicePage")
        return <PracticePages screen={screen} parts={parts} />;
      if (screen.dialog.id === "loading" && /^tournament(Form)?$/.test(parts.navigation.page?.kind ?? ""))
        return <TournamentPages screen={screen} parts={parts} />;
      if (screen.dialog.id === "loading" && !pageScreen) return <Pages screen={screen} parts={parts} />;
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
  const isCall = notice === parts.tournaments.loaded?.notice;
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
        {/* A call counts down, and must not fade in or be read out again each second. */}
        {notice && (
          <p key={isCall || notice} role={isCall ? "timer" : undefined}>
            {notice}
          </p>
        )}
      </div>
    </>
  );
}
