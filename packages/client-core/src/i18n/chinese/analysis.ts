import type * as english from "../english/analysis.ts";

export const analysis: typeof english.analysis = {
  reasons: {
    toppedOut: () => "本可存活，却堆到顶了",
    missedAllClear: () => "错过了全消",
    didNotCancel: ({ rows }) => `少抵消了 ${rows} 行垃圾行`,
    missedSpin: ({ kind, lines }) => `错过了 ${kind} 旋消 ${lines} 行`,
    missedFour: () => "错过了四消",
    blockedWell: ({ column }) => `堵住了第 ${column} 列的井`,
    spoiledSlot: ({ lines }) => `破坏了可消 ${lines} 行的 T 旋槽`,
    madeHole: ({ cells }) => `在方块下留了 ${cells} 个空洞`,
    coveredHole: ({ column }) => `压住了第 ${column} 列的空洞`,
    brokeChain: ({ chain }) => (chain > 1 ? `中断了连续 ${chain} 次的背靠背` : "中断了背靠背"),
    missedClear: ({ lines }) => `错过了消除 ${lines} 行的机会`,
    stackedHigh: ({ height, better }) => `堆得太高：${height} 行，本可只有 ${better} 行`,
    roughSurface: ({ steps, better }) => `地形不平：落差共 ${steps} 格，本可只有 ${better} 格`,
    missedSetup: ({ spin, lines, pieces }) => `本可用 ${pieces} 块做出${spin ? ` ${spin} 旋消 ${lines} 行` : "四消"}`,
    lostAttack: ({ rows, pieces }) => `${pieces} 块之内少打了 ${rows} 行攻击`,
    poorFit: () => "没给后续方块留出好位置",
  },
  failures: {
    busy: "服务器正忙于其他复盘，请一分钟后再试。",
    limit: "你暂时用完了服务器的复盘和提示额度，请过几分钟再试。",
    failed: "分析意外中止，请重试。",
  },
};
