import { type App, openRoute, routeOf, visit } from "@wellduel/client-core";

/** A tab, a page of a list, or watching in place of playing is no step for Back to undo. */
const screenOfPlace = (place: string) => place.replace(/\?.*|(?<=^settings)\/.*/, "");

/** Keeps the address and the screen in step, so that Back, Forward, a reload and a copied address all work. */
export class AddressBar {
  /** The address led somewhere else, such as from a room that has gone: Back must not lead to it again. */
  #replacesNext = true;
  #followed: string | null = null;

  constructor(
    private readonly app: App,
    private readonly serverUrl: string,
  ) {
    addEventListener("popstate", () => {
      // A match that stays on screen puts its address back, in front of the one that Back asked for.
      this.#replacesNext = !app.isPlaying;
      this.#followed = null;
      visit(app, this.#place);
      app.changed();
    });
  }

  /** The app has been started with any room or replay that the address has. */
  openFirst(): void {
    if (this.#place === "quick") this.app.client.queue(true);
    else openRoute(this.app, this.#place);
  }

  follow(): void {
    const place = routeOf(this.app);
    if (place === null || place === this.#followed) return;
    this.#followed = place;
    // Back from a match must not join the queue again.
    const replaces =
      this.#replacesNext ||
      (this.#place === "quick" && place.startsWith("r/")) ||
      screenOfPlace(place) === screenOfPlace(this.#place);
    this.#replacesNext = false;
    if (place !== this.#place) history[replaces ? "replaceState" : "pushState"](null, "", this.serverUrl + place);
  }

  get #place(): string {
    return (location.origin + location.pathname + location.search).slice(this.serverUrl.length);
  }
}
