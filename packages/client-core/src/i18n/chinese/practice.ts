import type { practice as english } from "../english/practice.ts";

export const practice: typeof english = {
  freePlay: "自由练习",
  freePlayHint: "可撤销、看提示、加垃圾行、自定序列，不计入纪录",
  fumen: {
    field: "Fumen 代码或链接",
    open: "打开",
    copied: "已复制 Fumen 谱。",
    sentToClipboard: "Fumen 谱已发送到终端的剪贴板（需终端允许）。",
    notCopied: "浏览器不允许复制，请重试。",
    tooTall: (rows) => `Fumen 只有 ${rows} 行，更高的行已略去。`,
    mistakes: {
      empty: "请先粘贴 Fumen 代码或链接。",
      tooLong: "这段 Fumen 太长，上限为 30,000 个字符。请只复制需要的那一页。",
      notFumen: "这不是 Fumen。代码以 v115@ 开头。如果是短链接，请先打开，再复制完整地址。",
      version: "只能读取 v115 和 v110 的 Fumen。请用 Fumen 编辑器打开后重新复制。",
      damaged: "这段 Fumen 已损坏或不完整。请重新复制整段代码。",
      blank: "这段 Fumen 是空的：第一页没有方块，也没有序列。",
    },
  },
};
