import { expect, test } from "vitest";
import { nameText } from "./names.ts";
import { TEXTS } from "./texts.ts";

test.each([
  [{ name: "Ada" }, "Ada", "Ada"],
  [{ name: "Ada", guest: true }, "Ada (guest)", "Ada（访客）"],
  [{ name: "—", guest: true }, "Deleted player", "已删除的玩家"],
  [{ name: "—", bot: true }, "[BOT] Deleted player", "[机器人] 已删除的玩家"],
  [{ name: "—" }, "—", "—"],
  [{ name: "Level 2", bot: true }, "[BOT] Level 2", "[机器人] 2 级"],
  [{ name: "Level 22", bot: true }, "[BOT] Level 22", "[机器人] Level 22"],
  [{ name: "Level 2" }, "Level 2", "Level 2"],
])("%j is shown as %s, or %s", (named, english, chinese) => {
  expect([nameText(TEXTS.en, named), nameText(TEXTS["zh-CN"], named)]).toEqual([english, chinese]);
});
