import { useLayoutEffect, useRef } from "preact/hooks";
import type { Pen } from "./blocks.ts";

interface CanvasProps {
  readonly class?: string;
  /** A cell's side in device pixels, and the canvas's size in cells. */
  readonly size: number;
  readonly columns: number;
  readonly rows: number;
  /** It is painted again only when one of these changes. */
  readonly shows: readonly unknown[];
  /** `paint` clears what it must by itself. */
  readonly keepsPixels?: boolean;
  paint(pen: Pen): void;
}

/** A canvas with one pixel for each of the display's. */
export function Canvas({ class: className, size, columns, rows, shows, keepsPixels, paint }: CanvasProps) {
  const element = useRef<HTMLCanvasElement>(null);
  const [width, height] = [Math.round(columns * size), Math.round(rows * size)];
  useLayoutEffect(() => {
    const pen = element.current?.getContext("2d");
    if (!pen) return;
    if (!keepsPixels) pen.clearRect(0, 0, width, height);
    paint(pen);
  }, [width, height, ...shows]);
  const style = `width:${width / devicePixelRatio}px;height:${height / devicePixelRatio}px`;
  return <canvas ref={element} class={className} width={width} height={height} style={style} />;
}
