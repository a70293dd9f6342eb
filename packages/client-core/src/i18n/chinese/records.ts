import type * as english from "../english/records.ts";

export const records: typeof english.records = {
  quick: {
    play: "快速匹配",
    hint: "与正在等待的玩家进行积分赛",
    searching: "正在寻找对手…",
    widening: "等待越久，匹配范围越大。与机器人对战时仍会继续排队。",
    next: "下一位对手",
    cancel: "取消",
    rated: "积分赛",
    unratedTitle: "这场对局不会计分",
    otherName: "换个名字",
    useName: "使用",
    playUnrated: "不计分继续",
    asGuest: "你是访客，这场对局不计分。",
  },
  records: {
    title: "排行榜",
    rating: "积分",
    loading: "正在加载…",
    failed: "此页面未能加载。",
    unreachable: "服务器没有响应。请检查网络后重试。",
  },
  recordStatus: {
    counts: "本局成绩会计入排行榜。",
    rules: "要计入排行榜，请选择现代规则下马拉松以外的模式。",
    mode: "马拉松没有排行榜。要计入排行榜，请选择其他模式。",
    level: "本局不计入排行榜。请把起始等级设为 1。",
    private: "私密房间的成绩不计入排行榜。请把房间设为公开。",
    guest: "访客的成绩不计入排行榜。请换一个名字。",
  },
  names: {
    deleted: "已删除的玩家",
    bot: (level) => `${level} 级`,
  },
  profile: {
    title: "档案",
    guest: (name) => `${name}（访客）`,
    missing: "没有这个档案，它可能已被删除。",
    switched: (name) => `你现在的身份是 ${name}。`,
    deleted: "档案已删除。",
  },
};
