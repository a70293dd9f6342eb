import type { PodiumStep } from "@wellduel/client-core";

/** Read from the best down. The style sheet puts the winner in the middle. */
export function Podium({ steps }: { readonly steps: readonly PodiumStep[] }) {
  return (
    <ul class="podium">
      {steps.map(({ place, label, names }) => (
        <li key={place} class={`place-${place}`}>
          <b>{label}</b>
          <div>
            {names.map((name, index) => (
              <bdi key={index}>{name}</bdi>
            ))}
          </div>
        </li>
      ))}
    </ul>
  );
}
