import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Box } from "./layout.ts";

/** A ref for an element, and its size once it is on the page. */
export function useBox() {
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
  return [element, box] as const;
}
