import { answerLines } from "./lines.ts";
import { answer } from "./rotation-case.ts";

await answerLines(answer);
