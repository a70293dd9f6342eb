import type * as english from "../english/handling.ts";

export const handling: typeof english.handling = {
  das: "连移延迟 (DAS)",
  arr: "连移间隔 (ARR)",
  soft: "软降每行用时",
  softFactor: "软降倍率",
  dasCut: "DAS 打断延迟",
  keepCharge: "保留蓄力",
  initialTurn: "预先旋转",
  initialHold: "预先暂存",
  guard: "防止误硬降",
  frames: (frames, ms) => `${frames} 帧 · ${ms} 毫秒`,
  times: (factor) => `重力的 ${factor} 倍`,
  instant: "瞬间",
  byFactor: "按倍率",
  noEffect: (value) => `${value} · 不起作用`,
  inFrames: (frames) => `${frames} 帧`,
  typeTime: (min, max, minMs, maxMs) =>
    `请输入 ${min} 到 ${max} 帧（如 7.5），或 ${minMs} 到 ${maxMs} 毫秒（如 125 ms）。`,
  typeFactor: (min, max) => `请输入 ${min} 到 ${max} 之间的整数，0 表示关闭。`,
  help: {
    das: "按住方向键多久后开始连移。可输入帧数，或数字加 ms。",
    arr: "两次连移之间的时间。“瞬间”会直接移到墙边。",
    soft: "软降一行所用的时间。“瞬间”会直接降到底。",
    softFactor: "以重力的倍数设定软降速度，代替每行用时。",
    dasCut: "旋转或出现新方块后，顶着墙的方向键要等这么久才继续连移。",
    keepCharge: "松开后按的方向键时，先按的方向直接继续，不重新等待。",
    initialTurn: "方块出现时若正按着旋转键，它会立即旋转。",
    initialHold: "方块出现时若正按着暂存键，它会立即被暂存。",
    guard: "方块自行锁定后的一瞬间，忽略硬降。",
  },
  oldServer: "此服务器版本较旧：时间会取整到帧，更细的设置不起作用。",
};
