import { isStillOpen, openFirstRoute, type RouteParts, routeOf, visit } from "@wellduel/client-core";

/** How many of the entries before it an entry remembers. */
const LONGEST_TRAIL = 20;
/** A browser that has dropped old entries ignores a request to go back to one, and says nothing. */
const REWIND_MS = 2000;

/** Changing a tab, a list's page or `?watch` stays on the same screen, and adds no history entry. */
const screenOfRoute = (route: string) => route.replace(/\?.*/, "").replace(/^settings\/.*/, "settings");

/** The screens of this page's entries before the current one. They are kept in the entry, and so outlast a reload. */
const trail = (): unknown[] => (Array.isArray(history.state) ? history.state : []);

/**
 * Keeps the address and the screen in step, so that Back, Forward, a reload and a copied address all work. Opening a
 * screen adds an entry. Closing one takes its entry back, so the browser's Back never opens it again.
 */
export class AddressBar {
  /** Set after following an address. If it redirects, as a closed room's does, Back must not return to it. */
  #next: "replace" | "push" | null = "replace";
  #followed: string | null = null;
  /** Set while the browser is going back because a screen was closed. */
  #rewindTimer: number | null = null;

  constructor(
    private readonly parts: RouteParts,
    private readonly serverUrl: string,
    redraw: () => void,
  ) {
    addEventListener("popstate", () => {
      if (this.#rewindTimer !== null) return this.#endRewind(null);
      // If the match stays on screen, its address is pushed again.
      this.#next = parts.client.isPlaying ? "push" : "replace";
      this.#followed = null;
      visit(parts, this.#route);
      redraw();
    });
  }

  openFirst(): void {
    openFirstRoute(this.parts, this.#route);
  }

  follow(): void {
    const route = routeOf(this.parts);
    if (route === null || route === this.#followed || this.#rewindTimer !== null) return;
    const [next, from, to] = [this.#next, screenOfRoute(this.#route), screenOfRoute(route)];
    this.#followed = route;
    this.#next = null;
    if (route === this.#route) return;
    if (next === "replace" || from === to) history.replaceState(trail(), "", this.serverUrl + route);
    else if (next === "push" || isStillOpen(this.parts, from))
      history.pushState([...trail(), from].slice(-LONGEST_TRAIL), "", this.serverUrl + route);
    else if (trail().includes(to)) this.#rewind(trail().length - trail().lastIndexOf(to));
    else history.replaceState(trail(), "", this.serverUrl + route);
  }

  #rewind(entries: number): void {
    this.#rewindTimer = window.setTimeout(() => this.#endRewind("replace"), REWIND_MS);
    history.go(-entries);
  }

  /** The player may have moved on meanwhile. */
  #endRewind(next: "replace" | null): void {
    clearTimeout(this.#rewindTimer ?? undefined);
    this.#rewindTimer = null;
    this.#followed = null;
    this.#next = next;
    this.follow();
  }

  get #route(): string {
    return (location.origin + location.pathname + location.search).slice(this.serverUrl.length);
  }
}
