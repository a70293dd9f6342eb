import type { Guide } from "@wellduel/client-core";

/** The lesson's step. The style sheet lights a touch screen's buttons from `data-buttons`. */
export function LessonGuide({ guide }: { readonly guide: Guide }) {
  const { progress, title, task, keys, gestures, buttons, outcome, skip } = guide;
  return (
    <aside class="guide card" data-buttons={buttons.join(" ")} aria-label={progress}>
      <div aria-live="polite">
        <h2>
          {title} <small>{progress}</small>
        </h2>
        <p>{task}</p>
        {gestures && <p class="gestures">{gestures}</p>}
        <dl>
          {keys.map(({ label, caps }) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>
                {caps.map((cap) => (
                  <kbd key={cap}>{cap}</kbd>
                ))}
              </dd>
            </div>
          ))}
        </dl>
      </div>
      <p class={`outcome ${outcome?.is ?? ""}`} role="status">
        {outcome?.words}
      </p>
      <button type="button" class="button small" onClick={skip.run}>
        {skip.label}
      </button>
    </aside>
  );
}
