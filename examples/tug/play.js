// Tug of war in a terminal, against a bot: node play.js [ADDRESS]
import { emitKeypressEvents } from "node:readline";
import { Salvo } from "salvo-server/client";

const HALF_ROPE = 20;

const salvo = new Salvo(process.argv[2] ?? "http://127.0.0.1:2567");
await salvo.guest();
const session = await salvo.connect();
const room = await session.createRoom({ mode: "tug" });
await room.request("setSeat", { seat: 1, holder: "bot" });
await room.request("start");
const battle = await session.nextBattle();
const { seat, content } = battle.briefing;
const { skills } = (await salvo.content(content)).modes.tug;
const moves = Object.keys(skills);

function draw(remark) {
  if (battle.report) return;
  const { rope = 0, goal = 1 } = battle.state;
  const knot = HALF_ROPE + Math.round(HALF_ROPE * Math.max(-1, Math.min(rope / goal, 1)));
  process.stdout.write(`\r\x1b[Kyou |${"-".repeat(knot)}O${"-".repeat(2 * HALF_ROPE - knot)}| bot  ${remark}`);
}

let news = "";
battle.onChange(() => draw(news));
battle.on("events", (events) => {
  const cast = events.findLast((event) => event.type === "cast" && event.seat !== seat);
  if (cast) news = `The bot: ${skills[cast.skill].name}!`;
  draw(news);
});

for (const [index, id] of moves.entries()) console.log(`${index + 1}  ${skills[id].name}: ${skills[id].description}`);
emitKeypressEvents(process.stdin);
process.stdin.setRawMode?.(true);
process.stdin.on("keypress", (key, { ctrl, name }) => {
  if (ctrl && name === "c") process.exit(130);
  const skill = moves[key - 1];
  if (skill) battle.request("move", { skill }).catch((refusal) => draw(refusal.message));
});

const { outcome, reward } = (await battle.until(() => battle.report)).seats[seat];
console.log(`\nA ${outcome}, for ${reward.exp} exp.`);
await session.leaveRoom();
process.exit();
