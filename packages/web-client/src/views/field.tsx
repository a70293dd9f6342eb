import type { BoardField, Panel, Parts } from "@wellduel/client-core";
import { useMemo } from "preact/hooks";
import { MemoizedBoard } from "./boards.tsx";
import { type FieldLayout, fieldLayout } from "./field-layout.ts";
import { FieldSummary } from "./field-summary.tsx";
import { SmallBoards } from "./small-boards.tsx";
import { useBox } from "./use-box.ts";

// It is fetched with the field, so that it is there when the match ends.
export { StandingsTable } from "./standings.tsx";

interface FieldProps {
  readonly panels: readonly Panel[];
  readonly field: BoardField;
  readonly parts: Parts;
}

/** The large boards have no keys, so that one that changes seat keeps its canvases. */
function Contents({ panels: [first, second], field, parts, layout }: FieldProps & { readonly layout: FieldLayout }) {
  const { text } = parts;
  const { form, isCramped, size, secondSize, smallSize } = layout;
  const isWide = form === "wide";
  const summary = useMemo(() => <FieldSummary field={field} isCramped={isCramped} />, [field, isCramped]);
  const small = useMemo(
    () => <SmallBoards field={field} most={smallSize} text={text} />,
    [field, smallSize, text, devicePixelRatio],
  );
  return (
    <>
      <div class={isWide ? "boards" : "boards inset"}>
        {first && <MemoizedBoard panel={first} opponent={isWide ? undefined : second} size={size} text={text} />}
      </div>
      {isWide && (
        <div class="boards slim second">
          {second && <MemoizedBoard panel={second} opponent={undefined} size={secondSize} text={text} />}
        </div>
      )}
      <div class="others">
        {summary}
        {small}
      </div>
    </>
  );
}

/** A match of many seats. It fills the box that the page gives it. */
export function Field(props: FieldProps) {
  const { panels, field } = props;
  const [element, box] = useBox();
  const others = field.boards.length - Number(field.boards.some(({ own }) => own));
  const layout = box && fieldLayout(box, others, panels[0]?.own === true, devicePixelRatio);
  const px = (size: number) => `${size / devicePixelRatio}px`;
  return (
    <div
      ref={element}
      class={layout ? `field ${layout.form} ${layout.isCramped ? "cramped" : ""}` : "field"}
      style={
        layout
          ? `--first:${px(layout.size)};--second:${px(layout.secondSize)};--small-width:${layout.smallWidth}px`
          : undefined
      }
    >
      {layout && <Contents {...props} layout={layout} />}
    </div>
  );
}
