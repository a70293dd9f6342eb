import { createHash } from "node:crypto";
import { OPPONENTS_TO_ESTABLISH } from "@wellduel/protocol";
import type { Selectable } from "kysely";
import type { Tables } from "./schema.ts";

type Opponents = Pick<Selectable<Tables["profiles"]>, "opponents" | "established">;

export const NO_OPPONENTS: Opponents = { opponents: "", established: 0 };

/** Counts one more opponent, unless they have met before. Only a hash is kept, so a deleted profile leaves no id behind. */
export function withOpponent(id: string, { opponents, established }: Opponents, opponent: string): Opponents {
  const hash = createHash("sha256").update(`${id} ${opponent}`).digest("hex").slice(0, 16);
  const met = new Set([...opponents.split(" ").filter(Boolean), hash]);
  return established || met.size >= OPPONENTS_TO_ESTABLISH
    ? { opponents: "", established: 1 }
    : { opponents: [...met].join(" "), established: 0 };
}
