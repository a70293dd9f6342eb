import type { ListScreen } from "@wellduel/client-core";

export function ListTable({ head, rows }: Pick<ListScreen, "head" | "rows">) {
  return (
    <table class="list">
      <thead>
        <tr>
          {head.map((label) => (
            <th key={label} scope="col">
              {label}
            </th>
          ))}
          <td />
        </tr>
      </thead>
      <tbody>
        {rows.map(({ cells, open }) => (
          <tr key={open.id}>
            {cells.map((cell, column) => (
              <td key={column} data-heading={head[column]}>
                <bdi>{cell}</bdi>
              </td>
            ))}
            <td>
              <button type="button" class="button small" onClick={open.run}>
                {open.label}
              </button>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
