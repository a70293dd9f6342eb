import { type Brush, type PaintScreen, type Skin, type Text, VISIBLE_ROWS, WIDTH } from "@wellduel/client-core";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { touch } from "../../browser/device.ts";
import { brushOf, paintBlocks } from "../../canvas/blocks.ts";
import { Canvas } from "../../canvas/canvas.tsx";
import { DIRECTIONS } from "../../input/focus.ts";
import { ChoiceRow } from "../choice.tsx";
import { Button } from "../controls.tsx";
import { useBox } from "../use-box.ts";

type Cell = Parameters<PaintScreen["continueStroke"]>[0];

const SWATCH_PX = 22;
const RIGHT_BUTTON = 2;

const within = (value: number, size: number) => Math.max(0, Math.min(size - 1, value));

interface PaintProps {
  readonly screen: PaintScreen;
  readonly skin: Skin;
}

/** `size` is a cell's side in device pixels. */
function Surface({ screen, skin, size }: PaintProps & { readonly size: number }) {
  const element = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState<Cell>([0, 0]);
  /** A second finger, or a palm, paints nothing. */
  const pointer = useRef<number | null>(null);
  /** Shift with an arrow goes on with the stroke that it or Space began. */
  const isInStroke = useRef(false);
  useLayoutEffect(() => element.current?.focus(), []);

  function cellAt({ clientX, clientY }: PointerEvent): Cell {
    const { left = 0, bottom = 0 } = element.current?.getBoundingClientRect() ?? {};
    const cells = (px: number) => Math.floor((px * devicePixelRatio) / size);
    return [cells(clientX - left), cells(bottom - clientY)];
  }
  function onPointerDown(event: PointerEvent): void {
    if (!event.isPrimary) return;
    const [x, y] = cellAt(event);
    const cell: Cell = [within(x, WIDTH), within(y, VISIBLE_ROWS)];
    pointer.current = event.pointerId;
    element.current?.setPointerCapture(event.pointerId);
    setCursor(cell);
    screen.beginStroke(cell, event.button === RIGHT_BUTTON);
  }
  function moveCursor([dx, dy]: Cell, drags: boolean): void {
    const next: Cell = [within(cursor[0] + dx, WIDTH), within(cursor[1] - dy, VISIBLE_ROWS)];
    if (drags && !isInStroke.current) screen.beginStroke(cursor);
    if (drags) screen.continueStroke(next);
    isInStroke.current = drags;
    setCursor(next);
  }
  function onKeyDown(event: KeyboardEvent): void {
    const { key, shiftKey } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const direction = DIRECTIONS[key];
    const brush = screen.brushes.find((each) => each.key === key.toUpperCase());
    if (direction) moveCursor(direction, shiftKey);
    else if (brush) brush.choose();
    else if (key === "Enter") screen.actions[0]?.run();
    else if (key === " " || key === "Delete" || key === "Backspace") {
      if (!event.repeat) screen.beginStroke(cursor, key !== " ");
      isInStroke.current = true;
    } else return;
    event.preventDefault();
    // T would otherwise open the chat, and an arrow move the focus.
    event.stopPropagation();
  }
  return (
    <div
      ref={element}
      class="surface"
      role="application"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it has keys of its own
      tabIndex={0}
      aria-label={`${screen.title}. ${screen.keyHelp}`}
      style={`--cell:${size / devicePixelRatio}px`}
      onPointerDown={onPointerDown}
      onPointerMove={(event) => event.pointerId === pointer.current && screen.continueStroke(cellAt(event))}
      onLostPointerCapture={() => {
        pointer.current = null;
      }}
      onContextMenu={(event) => event.preventDefault()}
      onKeyDown={onKeyDown}
    >
      <Canvas
        size={size}
        columns={WIDTH}
        rows={VISIBLE_ROWS}
        shows={[screen.blocks, skin]}
        paint={(pen) => paintBlocks(pen, screen.blocks, brushOf(skin, size), 0, VISIBLE_ROWS * size)}
      />
      {!touch.isInUse && <i style={`--x:${cursor[0]};--y:${cursor[1]}`} />}
      <output class="unseen">{screen.describe(cursor)}</output>
    </div>
  );
}

function BrushButton({ brush, skin }: { readonly brush: Brush; readonly skin: Skin }) {
  const { label, block, isChosen, choose } = brush;
  const size = Math.round(SWATCH_PX * devicePixelRatio);
  return (
    <button type="button" aria-pressed={isChosen} onClick={choose}>
      <Canvas
        size={size}
        columns={1}
        rows={1}
        shows={[skin]}
        paint={(pen) => paintBlocks(pen, block ? [block] : [], brushOf(skin, size), 0, size)}
      />
      {label}
    </button>
  );
}

export function Paint({ screen, skin, text }: PaintProps & { readonly text: Text }) {
  const [element, box] = useBox();
  const size =
    box && Math.max(3, Math.floor(Math.min(box.width / WIDTH, box.height / VISIBLE_ROWS) * devicePixelRatio));
  const [done, ...others] = screen.actions;
  return (
    <section class="paint" aria-labelledby="paint-title">
      <div ref={element} class="paint-board">
        {size && <Surface screen={screen} skin={skin} size={size} />}
      </div>
      <div class="paint-controls">
        <h1 id="paint-title">{screen.title}</h1>
        <div class="brushes">
          {screen.brushes.map((brush) => (
            <BrushButton key={brush.key} brush={brush} skin={skin} />
          ))}
        </div>
        {screen.hold && <ChoiceRow choice={screen.hold} text={text} />}
        <p class="help">{screen.help}</p>
        {!touch.isInUse && <p class="help">{screen.keyHelp}</p>}
        <p class="problem" role="alert">
          {screen.problem}
        </p>
        <div class="buttons">
          {done && (
            <button type="button" class="button small main" onClick={done.run}>
              {done.label}
            </button>
          )}
          {[screen.undo, ...others].map((action) => (
            <Button key={action.id} action={action} small repeats={action === screen.undo} />
          ))}
        </div>
      </div>
    </section>
  );
}
