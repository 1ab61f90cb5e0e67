// The server's own sentences, by their English.
import { REFUSALS, type RefusalCode } from "../../../src/schema/refusals.ts";
import { refusals } from "./refusals.ts";

export const phrases: Record<string, string> = {
  ...Object.fromEntries(Object.entries(refusals).map(([code, own]) => [REFUSALS[code as RefusalCode], own])),
  [`${REFUSALS.banned} It ends on {1} at {2} UTC. Reason: {3}`]: `${refusals.banned}解除时间：{1} {2} UTC。原因：{3}`,
  [`${REFUSALS.banned} Reason: {1}`]: `${refusals.banned}原因：{1}`,
  [`${REFUSALS.muted} It ends on {1} at {2} UTC. Reason: {3}`]: `${refusals.muted}解除时间：{1} {2} UTC。原因：{3}`,
  [`${REFUSALS.muted} Reason: {1}`]: `${refusals.muted}原因：{1}`,
  "The server at {1} does not answer.": "服务器 {1} 没有响应。",
  "There is no such plane.": "没有这种战机。",

  Teams: "组队",
  "Free for all": "混战",
  Solo: "单人",
  "Co-op": "合作",

  "Your bag was full": "你的背包满了",
  "Make some room, and then take these.": "腾出一些空间，再来领取吧。",
  "Your lot was not sold": "你的拍品流拍了",
  "Nobody bid for your {1} × {2}.": "没有人为你的 {1} × {2} 出价。",
  "Your lot was sold": "你的拍品已成交",
  "Your {1} × {2} went for {3} gold, less a fee of {4}.": "你的 {1} × {2} 以 {3} 金币成交，扣除手续费 {4}。",
  "You won a lot": "你拍得了一件拍品",
  "You bought {1} × {2} for {3} gold.": "你以 {3} 金币拍得 {1} × {2}。",
  "A battle was called off": "一场战斗被取消了",
  "{1} It does not count, and all that you carried into it is yours again.":
    "{1}这场战斗不计成绩，你带入的物品已全部退还。",
  "An admin closed your battle.": "管理员关闭了你的战斗。",
  "The server restarted during your battle, and too few of its players came back.":
    "战斗期间服务器重启，回来的玩家太少。",
  "The server was updated during your battle, which could not go on under the new rules.":
    "战斗期间服务器更新，战斗无法按新规则继续。",
  "Your battle broke down through a fault of the server.": "服务器故障导致你的战斗中断。",
};
