import { LARGEST_WINDOW } from "@wellduel/term-client";
import type { AddressShare } from "./address-shares.ts";
import { SSH_LIMITS } from "./limits.ts";

/** Every screen fits this, so it is always allowed. */
const STANDARD = { columns: 80, rows: 24 };

/** The size that one window is drawn at, out of its address's share of cells. */
export class WindowSize {
  columns = 0;
  rows = 0;
  /** The share had no room for the size that was asked for. */
  isReduced = false;

  constructor(private readonly share: Pick<AddressShare, "cells">) {}

  /** A client that does not know its size sends zeros. */
  set(askedColumns: number, askedRows: number): void {
    this.release();
    const columns = Math.min(askedColumns || STANDARD.columns, LARGEST_WINDOW.columns);
    const rows = Math.min(askedRows || STANDARD.rows, LARGEST_WINDOW.rows);
    const fits = this.share.cells + columns * rows <= SSH_LIMITS.addressCells;
    this.columns = fits ? columns : Math.min(columns, STANDARD.columns);
    this.rows = fits ? rows : Math.min(rows, STANDARD.rows);
    this.isReduced = this.columns < columns || this.rows < rows;
    this.share.cells += this.columns * this.rows;
  }

  release(): void {
    this.share.cells -= this.columns * this.rows;
    this.columns = 0;
    this.rows = 0;
  }
}
