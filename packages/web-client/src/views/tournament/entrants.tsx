import type { EntrantTable } from "@wellduel/client-core";

export function Entrants({ table: { head, rows, note } }: { readonly table: EntrantTable }) {
  return (
    <div class="entrants">
      {rows.length > 0 && (
        <table>
          <thead>
            <tr>
              {head.map((label, column) =>
                label ? (
                  <th key={column} scope="col">
                    {label}
                  </th>
                ) : (
                  <td key={column} />
                ),
              )}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ key, cells: [first, name, ...rest], isOwn, isOut, open }, index) => (
              <tr key={key} class={`${isOwn ? "own" : ""} ${isOut ? "is-out" : ""}`}>
                <td>{first}</td>
                <th scope="row">
                  <button type="button" tabIndex={index === 0 ? 0 : -1} data-arrows onClick={open.run}>
                    <bdi>{name}</bdi>
                  </button>
                </th>
                {rest.map((cell, column) => (
                  <td key={column}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {note && <p class={rows.length > 0 ? "note" : "empty"}>{note}</p>}
    </div>
  );
}
