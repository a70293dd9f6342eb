import { type Address, App, movingParts, parseAddress } from "@wellduel/client-core";
import { render } from "preact";
import { AddressBar } from "./browser/address-bar.ts";
import { copyText } from "./browser/clipboard.ts";
import { supplyDecompressionStream } from "./browser/decompression-stream.ts";
import { followDevice, hasEffects } from "./browser/device.ts";
import { browserPlatform } from "./browser/platform.ts";
import { explainingFailures } from "./browser/socket-trouble.ts";
import { Texts } from "./browser/texts.ts";
import { onDemand, Updates } from "./browser/updates.ts";
import { Wells, WellsContext } from "./canvas/wells.ts";
import { Feedback } from "./feedback/feedback.ts";
import { FrameLoop } from "./frames/frame-loop.ts";
import { listenToKeys } from "./input/keys.ts";
import { Page, screenOf } from "./views/page.tsx";
import { RenderScheduler } from "./views/render-scheduler.ts";

supplyDecompressionStream();
const serverUrl = document.baseURI;
const root = document.getElementById("app") ?? document.body;
const address: Omit<Address, "serverUrl"> = parseAddress(location.href) ?? { code: null, watch: false };
const isOverlay = Boolean(address.code ?? address.tournament) && new URLSearchParams(location.search).has("overlay");

let onChange = () => {};
const texts = new Texts();
const platform = browserPlatform(serverUrl, isOverlay);
const dial = explainingFailures(platform.dial, serverUrl, () => app.notices);
const app: App = new App(
  { ...platform, dial },
  {
    kind: "browser",
    textIn: (language) => texts.in(app.shell, language),
    redraw: () => onChange(),
    called: (words) => feedback.called(words),
    copy: copyText,
    codeIsMissing: () => updates.reloadOnce(),
  },
);
const updates = new Updates(app);
const addressBar = new AddressBar(app, serverUrl, app.shell.redraw);
const frames: FrameLoop = new FrameLoop({
  tick() {
    app.tick();
    return movingParts(app);
  },
  isRunning: () => app.isAnimating,
  draw() {
    const screen = screenOf(app);
    if (texts.isFetching) return;
    feedback.boardsChanged(screen);
    renderer.show(screen);
  },
});
const feedback: Feedback = new Feedback(app, frames.deferred);
const wells = new Wells(() => hasEffects(app.preferences), frames.deferred);
const renderer = new RenderScheduler(app, frames.deferred, wells, (screen) => {
  feedback.pageChanged(screen);
  render(
    <WellsContext.Provider value={wells}>
      <Page parts={app} screen={screen} />
    </WellsContext.Provider>,
    root,
  );
  addressBar.follow();
});
// A hidden tab draws no frames, but its title and its sounds must still follow the room.
onChange = () => {
  frames.request();
  feedback.roomChanged();
  updates.follow();
};

// The page's base is relative, and would move with the address bar.
document.querySelector("base")?.setAttribute("href", serverUrl);
document.documentElement.classList.toggle("overlay", isOverlay);
followDevice(app, (isHidden) => app.setHidden(isHidden));
if (!isOverlay) {
  listenToKeys(app);
  const watchPads = () => onDemand(app.shell, import("./input/gamepads.ts"), ({ watchGamepads }) => watchGamepads(app));
  addEventListener("gamepadconnected", watchPads, { once: true });
}
app.start(address);
addressBar.openFirst();
updates.sayIfReloaded();
app.shell.redraw();
