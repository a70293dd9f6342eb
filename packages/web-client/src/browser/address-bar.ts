import { openRoute, type RouteParts, routeOf, visit } from "@wellduel/client-core";

/** Changing a tab, a list's page or `?watch` stays on the same screen, and adds no history entry. */
const screenOfRoute = (route: string) => route.replace(/\?.*|(?<=^settings)\/.*/, "");

/** Keeps the address and the screen in step, so that Back, Forward, a reload and a copied address all work. */
export class AddressBar {
  /** Set after following an address. If it redirects, as a closed room's does, Back must not return to it. */
  #replacesNext = true;
  #followed: string | null = null;

  constructor(
    private readonly parts: RouteParts,
    private readonly serverUrl: string,
    redraw: () => void,
  ) {
    addEventListener("popstate", () => {
      // If the match stays on screen, its address is pushed again.
      this.#replacesNext = !parts.client.isPlaying;
      this.#followed = null;
      visit(parts, this.#route);
      redraw();
    });
  }

  /** Opens the page in the first address. `App.start` has already handled a room or a replay. */
  openFirst(): void {
    if (this.#route === "quick") this.parts.client.queue(true);
    else openRoute(this.parts, this.#route);
  }

  follow(): void {
    const route = routeOf(this.parts);
    if (route === null || route === this.#followed) return;
    this.#followed = route;
    // Back from a match must not join the queue again.
    const replaces =
      this.#replacesNext ||
      (this.#route === "quick" && route.startsWith("r/")) ||
      screenOfRoute(route) === screenOfRoute(this.#route);
    this.#replacesNext = false;
    if (route !== this.#route) history[replaces ? "replaceState" : "pushState"](null, "", this.serverUrl + route);
  }

  get #route(): string {
    return (location.origin + location.pathname + location.search).slice(this.serverUrl.length);
  }
}
