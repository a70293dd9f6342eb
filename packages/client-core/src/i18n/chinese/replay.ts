import type * as english from "../english/replay.ts";

export const replay: typeof english.replay = {
  replay: {
    title: "回放",
    review: "复盘",
    play: "播放",
    seek: "跳转",
    step: "逐帧",
    previousFrame: "上一帧",
    nextFrame: "下一帧",
    save: "保存",
    link: "链接",
    open: "打开回放文件",
    timeline: "堆叠高度与攻击",
    saved: (name) => `已保存为 ${name}`,
    notSaved: "无法在此保存文件。",
    notStored: "此结果尚未保存。",
  },
};
