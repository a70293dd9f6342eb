import { App, parseAddress } from "@wellduel/client-core";
import { render } from "preact";
import { AddressBar } from "./address-bar.ts";
import { Wells, WellsContext } from "./canvas/wells.ts";
import { followDevice } from "./device.ts";
import { Feel } from "./feel/feel.ts";
import { Frames } from "./frames.ts";
import { listenToKeys } from "./input/keys.ts";
import { browserPlatform } from "./platform.ts";
import { Stage } from "./stage.ts";
import { Texts } from "./texts.ts";
import { onDemand, Updates } from "./updates.ts";
import { Page } from "./views/page.tsx";

const serverUrl = document.baseURI;
const root = document.getElementById("app") ?? document.body;
const address = parseAddress(location.href) ?? { code: null, watch: false };
const isOverlay = address.code !== null && new URLSearchParams(location.search).has("overlay");

let onChange = () => {};
const texts = new Texts();
const app: App = new App(browserPlatform(serverUrl, isOverlay), {
  kind: "browser",
  textIn: (language) => texts.in(app, language),
  redraw: () => onChange(),
  codeIsMissing: () => updates.reloadOnce(),
});
const updates = new Updates(app);
const addressBar = new AddressBar(app, serverUrl);
const frames: Frames = new Frames(app, (screen) => {
  if (texts.isFetching) return;
  feel.followBoards(screen);
  stage.show(screen);
});
const feel = new Feel(app, frames.chores);
const wells = new Wells(app, frames.chores);
const stage = new Stage(app, frames.chores, wells, (screen) => {
  feel.followPage(screen);
  render(
    <WellsContext.Provider value={wells}>
      <Page app={app} screen={screen} />
    </WellsContext.Provider>,
    root,
  );
  addressBar.follow();
});
// A hidden tab draws no frames, but its title and its sounds must still follow the room.
onChange = () => {
  frames.request();
  feel.followRoom();
  updates.follow();
};

// The page's base is relative, and would move with the address bar.
document.querySelector("base")?.setAttribute("href", serverUrl);
document.documentElement.classList.toggle("overlay", isOverlay);
followDevice(app);
if (!isOverlay) {
  listenToKeys(app);
  const watchPads = () => onDemand(app, import("./input/gamepads.ts"), ({ watchGamepads }) => watchGamepads(app));
  addEventListener("gamepadconnected", watchPads, { once: true });
}
app.start(address);
addressBar.openFirst();
updates.sayIfReloaded();
app.changed();
