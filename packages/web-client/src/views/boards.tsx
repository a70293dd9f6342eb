import type { Panel, Text } from "@wellduel/client-core";
import { useMemo } from "preact/hooks";
import { Board, MiniBoard } from "./board.tsx";
import { layoutOf } from "./layout.ts";
import { useBox } from "./use-box.ts";

const MINI_SCALE = 0.34;

interface MemoizedBoardProps {
  readonly panel: Panel;
  /** Drawn small, beside the well. */
  readonly opponent: Panel | undefined;
  readonly size: number;
  readonly text: Text;
}

/** Preact skips it for as long as it is given the same panels. */
export function MemoizedBoard({ panel, opponent, size, text }: MemoizedBoardProps) {
  return useMemo(
    () => (
      <Board panel={panel} size={size} text={text}>
        {opponent && <MiniBoard panel={opponent} size={Math.max(2, Math.floor(size * MINI_SCALE))} text={text} />}
      </Board>
    ),
    [panel, opponent, size, text, devicePixelRatio],
  );
}

/** Fills the box that the page gives it. */
export function Boards({ panels, text }: { readonly panels: readonly Panel[]; readonly text: Text }) {
  const [element, box] = useBox();
  const layout = box && layoutOf(panels.length, panels.filter(({ own }) => own).length, box);
  const opponent = layout?.form === "inset" ? panels[1] : undefined;
  return (
    <div ref={element} class={`boards ${layout?.form ?? ""}`}>
      {layout &&
        panels
          .filter((panel) => panel !== opponent)
          .map((panel) => (
            <MemoizedBoard key={panel.seat} panel={panel} opponent={opponent} size={layout.size} text={text} />
          ))}
    </div>
  );
}
