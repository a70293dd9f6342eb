import type { Panel } from "@wellduel/client-core";
import { createContext } from "preact";
import type { DeferredWork } from "../frames/deferred-work.ts";
import type { Pen } from "./blocks.ts";
import { WellPainter } from "./well.ts";

interface Well {
  readonly pen: Pen;
  readonly painter: WellPainter;
  panel: Panel;
}

/** The wells on the page. Those of a match are painted from here, ahead of the page around them. */
export class Wells {
  readonly #wells = new Map<symbol, Well>();
  #newest: readonly Panel[] = [];

  constructor(
    private readonly glides: () => boolean,
    private readonly deferred: DeferredWork,
  ) {}

  /** The player's own are painted at once, and the others when there is time. */
  follow(panels: readonly Panel[]): void {
    this.#newest = panels;
    for (const well of this.#wells.values()) {
      const panel = this.#newestOf(well.panel);
      if (panel.picture === well.panel.picture) continue;
      well.panel = panel;
      if (panel.own) this.#show(well);
      else this.deferred.add(() => this.#show(well), well);
    }
  }

  /** For the page, when it has made or resized a canvas, or has a new panel. That may be older than what is painted. */
  paint(id: symbol, pen: Pen, panel: Panel): void {
    const well = this.#wells.get(id) ?? { pen, panel, painter: new WellPainter() };
    this.#wells.set(id, well);
    well.panel = this.#newestOf(panel);
    this.#show(well);
  }

  remove(id: symbol): void {
    this.deferred.drop(this.#wells.get(id));
    this.#wells.delete(id);
  }

  #newestOf(panel: Panel): Panel {
    return this.#newest.find(({ seat }) => seat === panel.seat) ?? panel;
  }

  #show(well: Well): void {
    const { pen, painter, panel } = well;
    painter.show(pen, panel, this.glides() && !panel.own);
    this.deferred.drop(well);
    if (painter.isGliding) this.deferred.add(() => this.#show(well), well);
  }
}

export const WellsContext = createContext<Wells | null>(null);
