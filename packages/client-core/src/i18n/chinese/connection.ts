import type * as english from "../english/connection.ts";

export const connection: typeof english.connection = {
  connection: {
    connecting: "正在连接…",
    reconnecting: "连接已断开，正在重连…",
    wrongOrigin: (url) => `代理隐藏了本页的地址，服务器因此拒绝连接。服主需在启动时加上 --public-url ${url}`,
    noUpgrade: "服务器有响应，但游戏的 WebSocket 无法连通。可能是代理没有转发 Upgrade 请求。",
    stopped: "已断开连接",
    retry: "回到首页",
    private: "私人服务器",
    password: "密码",
    askPassword: "请输入服主提供的密码。",
    updated: "服务器已更新，页面已重新加载。",
    partMissing: "这部分内容未能加载。请检查网络后刷新页面。",
    reload: "刷新",
    watchingInstead: "座位已满，已改为观战。",
    seatLost: "你离开太久，座位已让出。",
  },
  invite: {
    friend: "邀请好友",
    spectators: "邀请观战",
    copy: "复制链接",
    copied: "链接已复制。",
    copyByHand: "已选中链接，请按 Ctrl+C 复制。",
    qr: "二维码",
    sentToClipboard: "链接已发送到终端的剪贴板（如终端允许）。",
    qrLabel: "邀请链接的二维码",
    bySsh: "从终端加入",
    worksOnly: { machine: "链接仅限本机。", network: "链接仅限局域网。" },
    elsewhere: "好友在外网？",
    advice:
      "服务器需要公网地址。服主可以设置端口转发或开通隧道（ssh -R、cloudflared、Tailscale），再用 --public-url 启动。步骤见 docs/hosting.md。",
  },
};
