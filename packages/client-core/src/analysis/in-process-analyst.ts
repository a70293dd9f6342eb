import type { Clock } from "@wellduel/protocol";
import { Analysis } from "./analysis.ts";
import type { Analyst } from "./analyst.ts";
import { analystOver } from "./channel-analyst.ts";

const STEPS_IN_A_PART = 20;

/** For tests. It works in this thread, a part at each turn of the clock. Reading a replay also takes real turns of the event loop. */
export function inProcessAnalyst(clock: Clock): Analyst {
  return analystOver((onReply) => {
    const analysis = new Analysis();
    let cancel = () => {};
    return {
      send(request) {
        let steps = 0;
        cancel = clock.after(0, () => analysis.answer(request, () => ++steps >= STEPS_IN_A_PART).then(onReply));
      },
      close: () => cancel(),
    };
  });
}
