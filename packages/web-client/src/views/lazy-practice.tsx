import { loadStyles } from "../browser/styles.ts";
import { lazy } from "./lazy.tsx";

let styles: Promise<unknown> | undefined;

async function fetchPractice() {
  styles ??= loadStyles("practice-styles");
  const [views] = await Promise.all([import("./practice/pages.tsx"), styles]);
  return views;
}

export const PracticePages = lazy(async () => (await fetchPractice()).PracticePages, true);
export const FreePlayTools = lazy(async () => (await fetchPractice()).FreePlayTools);
export const LessonGuide = lazy(async () => (await fetchPractice()).LessonGuide);
