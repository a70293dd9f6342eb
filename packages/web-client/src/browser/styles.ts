/** Adds a style sheet that the first page does without. The page's `meta` of that name has its hashed address. */
export function loadStyles(name: string): Promise<unknown> {
  const href = document.querySelector<HTMLMetaElement>(`meta[name="${name}"]`)?.content;
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }));
  });
}
