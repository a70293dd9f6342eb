import type { PersonRow } from "@wellduel/client-core";

export function People({ people }: { readonly people: readonly PersonRow[] }) {
  return (
    <ul class="people">
      {people.map(({ key, name, role, actions }) => (
        <li key={key}>
          <span>
            <bdi>{name}</bdi>
            <small>{role}</small>
          </span>
          {actions.map(({ id, label, run }) => (
            <button key={id} type="button" class="button small" aria-label={`${label}: ${name}`} onClick={run}>
              {label}
            </button>
          ))}
        </li>
      ))}
    </ul>
  );
}
