// Plays one artillery duel: node bot.js [ADDRESS] [ROOM_ID]. Without a room it makes one, and takes on a server's bot.
import { contentOf, craterOf, Salvo } from "salvo-server/client";
import { aimAt, artillery, surveyGround } from "salvo-server/sim";

const [address = "http://127.0.0.1:2567", roomId] = process.argv.slice(2);
const salvo = new Salvo(address);
await salvo.guest();
const session = await salvo.connect();

if (roomId) {
  await (await session.joinRoom(roomId)).request("ready", { ready: true });
} else {
  const room = await session.createRoom({ mode: "artillery", botLevel: "easy" });
  await room.request("setSeat", { seat: room.state.seats.findIndex(({ team }) => team === 1), holder: "bot" });
  await room.request("start");
}

const battle = await session.nextBattle();
const { seat, map, content } = battle.briefing;
const { maps, rules } = contentOf(await salvo.content(content), artillery());
const ground = surveyGround(maps[map].image);
const isMyTurn = () => battle.state.phase === "aim" && battle.state.active === seat;
await battle.request("load", { percent: 100 });

while ((await battle.until(() => battle.report || isMyTurn())) && !battle.report) {
  const { fighters, craters, wind, turns } = battle.state;
  const shooter = fighters[seat];
  const enemy = fighters.find(({ team, health }) => team !== shooter.team && health > 0);
  const terrain = { ground, craters: craters.map(craterOf) };
  const { angle, power } = aimAt({ terrain, physics: rules.physics, wind, shooter, allies: [] }, enemy);
  console.log(`Firing at ${angle}° with power ${power}`);
  await battle.request("fire", { angle, power }).catch((refusal) => console.log(refusal.message));
  await battle.until(() => !isMyTurn() || battle.state.turns !== turns);
}

const { outcome, reward } = battle.report.seats[seat];
console.log(`A ${outcome}, for ${reward.exp} exp.`);
await session.leaveRoom();
session.close();
