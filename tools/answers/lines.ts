import { createInterface } from "node:readline";
import type { z } from "zod";

/** Throws an error that says what is wrong with a bad case. */
export function readCase<Case>(schema: z.ZodType<Case>, line: string): Case {
  const parsed = schema.safeParse(JSON.parse(line));
  if (parsed.success) return parsed.data;
  throw new Error(parsed.error.issues.map((each) => `${each.path.join(".")}: ${each.message}`).join("; "));
}

/** Prints one line of JSON for each line of standard input. A bad line is reported, and the rest are still answered. */
export async function answerLines(answer: (line: string) => unknown): Promise<void> {
  let lineNumber = 0;
  for await (const raw of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    lineNumber++;
    // trim() also takes off a byte order mark.
    const line = raw.trim();
    if (line === "") continue;
    try {
      console.log(JSON.stringify(answer(line)));
    } catch (error) {
      console.error(`Line ${lineNumber}: ${error instanceof Error ? error.message : String(error)}`);
      process.exitCode = 1;
    }
  }
}
