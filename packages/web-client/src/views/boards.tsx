import type { App, Panel } from "@wellduel/client-core";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { hasEffects } from "../device.ts";
import { Board, MiniBoard } from "./board.tsx";
import { type Box, layoutOf } from "./layout.ts";

const MINI_SCALE = 0.34;

/** Fills the box that the page gives it. */
export function Boards({ panels, app }: { readonly panels: readonly Panel[]; readonly app: App }) {
  const element = useRef<HTMLDivElement>(null);
  const [box, setBox] = useState<Box | null>(null);
  useLayoutEffect(() => {
    const { current } = element;
    const measure = () => current && setBox({ width: current.clientWidth, height: current.clientHeight });
    const observer = new ResizeObserver(measure);
    if (current) observer.observe(current);
    measure();
    return () => observer.disconnect();
  }, []);
  const layout = box && layoutOf(panels.length, panels.filter(({ own }) => own).length, box);
  const shared = { text: app.text, moves: hasEffects(app) };
  const rival = layout?.form === "inset" ? panels[1] : undefined;
  return (
    <div ref={element} class={`boards ${layout?.form ?? ""}`}>
      {layout &&
        panels
          .filter((panel) => panel !== rival)
          .map((panel) => (
            <Board key={panel.seat} panel={panel} size={layout.size} {...shared}>
              {rival && (
                <MiniBoard panel={rival} size={Math.max(2, Math.floor(layout.size * MINI_SCALE))} {...shared} />
              )}
            </Board>
          ))}
    </div>
  );
}
