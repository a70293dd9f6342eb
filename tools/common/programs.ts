import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The path of the first of these that is installed. */
export function findProgram(names: readonly string[]): string | undefined {
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"];
  return names
    .flatMap((name) => [name, ...folders.map((folder) => join(folder, name))])
    .find((path) => path.includes("/") && existsSync(path));
}
