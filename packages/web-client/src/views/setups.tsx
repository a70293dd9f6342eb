import type { CustomRulesScreen, Parts, Setups } from "@wellduel/client-core";
import { useEffect, useRef } from "preact/hooks";
import { Button, FieldRow } from "./controls.tsx";
import { ShareLink } from "./share-link.tsx";

function importInto({ importFile }: Setups, file: File | undefined): void {
  if (file) importFile?.(file.name, async (mostBytes) => new Uint8Array(await file.slice(0, mostBytes).arrayBuffer()));
}

/** Anywhere on the page. Left to itself, the browser would leave the room to show the file. */
export function useDroppedFile(setups: Setups): void {
  useEffect(() => {
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") importInto(setups, event.dataTransfer.files[0]);
    }
    const listening = new AbortController();
    for (const type of ["dragover", "drop"] as const) addEventListener(type, onDrag, { signal: listening.signal });
    return () => listening.abort();
  });
}

interface SetupsProps {
  readonly screen: CustomRulesScreen;
  readonly parts: Parts<"notices">;
}

export function SetupsTab({ screen: { setups, words: all }, parts }: SetupsProps) {
  const words = all.setups;
  const picker = useRef<HTMLInputElement>(null);
  useEffect(() => {
    addEventListener("storage", setups.reread);
    return () => removeEventListener("storage", setups.reread);
  }, []);
  function onPicked({ currentTarget }: { readonly currentTarget: HTMLInputElement }): void {
    importInto(setups, currentTarget.files?.[0]);
    // Otherwise the same file, once corrected, could not be picked again.
    currentTarget.value = "";
  }
  const pick = { kind: "action" as const, id: "import", label: words.import, run: () => picker.current?.click() };
  return (
    <div class="columns setups">
      <section class="card">
        <h2>{words.saved}</h2>
        <p class="note">{words.about}</p>
        <FieldRow field={setups.name} />
        {setups.saved.length === 0 && <p class="empty">{words.none}</p>}
        <ul>
          {setups.saved.map(({ name, isInUse, load, delete: remove }) => (
            <li key={name} class="row">
              <bdi>{name}</bdi>
              {isInUse && <small>{words.inUse}</small>}
              {[load ?? [], remove].flat().map(({ id, label, run }) => (
                <button key={id} type="button" class="button small" aria-label={`${label}: ${name}`} onClick={run}>
                  {label}
                </button>
              ))}
            </li>
          ))}
        </ul>
      </section>
      <section class="card">
        <h2>{words.share}</h2>
        {setups.link && <ShareLink link={setups.link} parts={parts} />}
        {setups.source && <FieldRow field={setups.source} />}
        <div class="buttons">
          {setups.export && <Button action={setups.export} small />}
          {setups.importFile && <Button action={pick} small />}
        </div>
        <input ref={picker} type="file" hidden onChange={onPicked} />
        {setups.importFile && <p class="note drop">{words.drop}</p>}
      </section>
    </div>
  );
}
