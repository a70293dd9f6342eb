import { loadStyles } from "../browser/styles.ts";
import { lazy } from "./lazy.tsx";

let styles: Promise<unknown> | undefined;

async function fetchDetails() {
  styles ??= loadStyles("details-styles");
  const [views] = await Promise.all([import("./details.tsx"), styles]);
  return views;
}

export const DetailsView = lazy(async () => (await fetchDetails()).DetailsView);
export const ResultDetails = lazy(async () => (await fetchDetails()).ResultDetails);
