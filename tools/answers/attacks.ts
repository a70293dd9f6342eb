import { answer } from "./attack-case.ts";
import { answerLines } from "./lines.ts";

await answerLines(answer);
