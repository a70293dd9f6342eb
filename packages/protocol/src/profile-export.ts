import * as z from "zod/mini";
import { matchSummary, profileDetail, soloRecord } from "./api.ts";
import { tournamentSummary } from "./tournament/api.ts";

export const profileExport = z.object({
  profile: profileDetail,
  records: z.array(z.extend(soloRecord, { mode: z.string(), goal: z.optional(z.int()) })),
  matches: z.array(matchSummary),
  /** Those that it entered or organised. An earlier server has none. */
  tournaments: z.optional(z.array(tournamentSummary)),
  /** Its lines among those that each tournament's chat keeps. */
  tournamentChat: z.optional(z.array(z.object({ code: z.string(), number: z.int(), text: z.string() }))),
});
export type ProfileExport = z.infer<typeof profileExport>;
