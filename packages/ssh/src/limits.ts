import { english, type Text } from "@wellduel/client-core";

const KIB = 1024;

/** The ssh server's limits, besides the game's own. docs/terminal.md lists each. */
export const SSH_LIMITS = {
  /** From connecting to the first screen, which leaves time to read a fingerprint and type a passphrase. */
  loginMs: 60_000,
  /** An agent may offer many keys, but any one will do, so this is never reached in good faith. */
  loginTries: 20,
  /** All that is sent before the login is accepted. */
  loginBytes: 64 * KIB,
  /** Each costs a key exchange. OpenSSH asks for one in a gigabyte. */
  rekeys: 8,
  /** Far above keys, pastes and the protocol's own traffic. Past either, the connection is closed. */
  trafficPerSecond: { bytes: 64 * KIB, reads: 1000 },
  /** Received, and waiting for processor time. */
  waitingBytes: 128 * KIB,
  /** The game stops writing long before this. What is left is ssh's own replies, to a client that asks and never reads. */
  unreadBytes: 1024 * KIB,
  /** Far more than typing or a paste needs. The rest of a second's keys are dropped. */
  keysPerSecond: { bytes: 8 * KIB, packets: 400 },
  /** A player needs about 8 ms a second. The burst covers a server whose code is not compiled yet. */
  connectionCpuMs: { burst: 600, perSecond: 50 },
  /** For key exchanges and checking keys: all that comes before the game starts. */
  addressLoginCpuMs: { burst: 4000, perSecond: 50 },
  /** For menus, lobbies and replays. Running matches do not count, since a class of 100 may need most of a core. */
  addressCpuMs: { burst: 5000, perSecond: 500 },
  /** Each takes 32 bytes, which the garbage collector reads. This is 100 windows of 200×60. */
  addressCells: 1_200_000,
  /** The settings, bests and seat of one key. */
  recordBytes: 16 * KIB,
  addressSaves: { burst: 300, perSecond: 2 },
  /** Replays are counted unpacked, at about 5 bytes for each key that was pressed or released. */
  replayBytes: 128 * KIB,
  connectionReplayBytes: { burst: 256 * KIB, perSecond: 8 * KIB },
  addressReplayBytes: { burst: 4096 * KIB, perSecond: 32 * KIB },
  openReplayBytes: { address: 2048 * KIB, server: 8192 * KIB },
  /** Reviews and hints, in the bots' threads. A review of a 3-minute duel is charged about 2 s. */
  connectionAnalysisMs: { burst: 20_000, perSecond: 50 },
  addressAnalysisMs: { burst: 60_000, perSecond: 200 },
  /** Running at once. */
  reviews: { address: 3, server: 8 },
};

const { trafficPerSecond, keysPerSecond, connectionCpuMs, addressCpuMs, replayBytes } = SSH_LIMITS;
const [connectionPercent, addressPercent] = [connectionCpuMs.perSecond / 10, addressCpuMs.perSecond / 10];

/** The last line that a terminal gets. */
export const CLOSING_LINES = {
  traffic: `Closed for sending over ${trafficPerSecond.bytes / KIB} KiB or ${trafficPerSecond.reads} packets in a second. Paste less at once.`,
  waiting: `Closed for sending more than the server can handle in ${connectionPercent}% of a core. Send less.`,
  unread: `Closed with over ${SSH_LIMITS.unreadBytes / KIB} KiB of replies unread.`,
  rekeys: `Closed after ${SSH_LIMITS.rekeys} changes of session key. Raise ssh's RekeyLimit.`,
};

const inBoth = (inEnglish: string, inChinese: string) => (text: Text) => (text === english ? inEnglish : inChinese);

/** Shown at the foot of the game's screen. */
export const NOTICES = {
  keys: inBoth(
    `Keys were dropped: the limit is ${keysPerSecond.bytes / KIB} KiB or ${keysPerSecond.packets} packets a second.`,
    `部分按键被丢弃：每秒最多 ${keysPerSecond.bytes / KIB} KiB 或 ${keysPerSecond.packets} 个数据包。`,
  ),
  connectionCpu: inBoth(
    `Frames are skipped: a connection gets ${connectionPercent}% of a core. Try a smaller window.`,
    `正在跳帧：每个连接最多使用 ${connectionPercent}% 的处理器核心。请缩小窗口。`,
  ),
  addressCpu: inBoth(
    `Slowed: outside matches, your address gets ${addressPercent}% of a core. Close a session.`,
    `已减速：对局之外，你的地址最多使用 ${addressPercent}% 的处理器核心。请关闭一个会话。`,
  ),
  cells: inBoth(
    "Drawn at 80×24: the ssh windows of your address have reached their limit of 1.2 million cells.",
    "以 80×24 显示：你的地址的 ssh 窗口已达到 120 万格的上限。",
  ),
  replayTooLong: (url: string) =>
    inBoth(
      `This replay is over ssh's limit of ${replayBytes / KIB} KiB. Watch it in a browser: ${url}`,
      `这个回放超过了 ssh 的 ${replayBytes / KIB} KiB 上限。请在浏览器中观看：${url}`,
    ),
  replayRate: inBoth(
    "Too many replays were opened by ssh from your address. Wait a minute.",
    "你的地址通过 ssh 打开回放过于频繁。请等待一分钟。",
  ),
  replaysOpen: inBoth(
    "Too many replays are open by ssh just now. Use a browser, or try later.",
    "目前通过 ssh 打开的回放太多。请使用浏览器，或稍后再试。",
  ),
  keyTooCostly: inBoth(
    "Your ssh key is too large to check, so you are a guest. Use an Ed25519 key.",
    "你的 ssh 密钥过大，无法验证，因此你是访客。请使用 Ed25519 密钥。",
  ),
  temporaryHostKey: inBoth(
    "The server's storage is failing, so you are a guest. Connect again later.",
    "服务器的存储出现故障，因此你是访客。请稍后重新连接。",
  ),
};

export type Notice = (text: Text) => string;
