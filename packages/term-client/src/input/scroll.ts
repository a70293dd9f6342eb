/** How far a table that is too long for the screen has been scrolled. */
export class Scroll {
  #first = 0;
  #last = 0;
  #page = 0;

  /** For the view, which knows how many of the rows fit. Returns the first to show. */
  firstOf(rows: number, shown: number): number {
    this.#last = Math.max(0, rows - shown);
    // Pages overlap, since a row that is held in view covers another.
    this.#page = Math.max(1, shown - 2);
    this.#first = Math.min(this.#first, this.#last);
    return this.#first;
  }

  /** Returns whether the key was used. None is while all rows fit. */
  press(code: string): boolean {
    const [page, all] = [this.#page, this.#last];
    const by = { ArrowUp: -1, ArrowDown: 1, PageUp: -page, PageDown: page, Home: -all, End: all }[code];
    if (all === 0 || by === undefined) return false;
    this.#first = Math.max(0, Math.min(all, this.#first + by));
    return true;
  }
}
