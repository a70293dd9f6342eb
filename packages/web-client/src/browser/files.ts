import { readBounded } from "@wellduel/client-core";

/** Long enough for the browser to have started the download. */
const KEEP_URL_MS = 60_000;

export function download(name: string, bytes: Uint8Array): string {
  const href = URL.createObjectURL(new Blob([bytes.slice()]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
  return name;
}

/** Asks for a file, and if one is chosen, hands over a way to read it. */
export function chosenFile(use: (read: () => Promise<Uint8Array>) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = () => {
    const file = input.files?.[0];
    if (file) use(() => readBounded(file.stream()));
  };
  input.click();
}
