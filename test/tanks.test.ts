import { expect, it, onTestFinished } from "vitest";
import { everyTick } from "../loadtest/inputs.ts";
import { createDriver } from "../loadtest/scenarios/tanks.ts";
import { blastOf, contentOf, Realtime, tanksSteering, watchTerrain } from "../src/client/index.ts";
import { createRandom } from "../src/sim/core/random.ts";
import { count } from "./support/counts.ts";
import { hostServer } from "./support/hosted.ts";
import { lagProxy } from "./support/lag.ts";
import { connect, cut, eventually } from "./support/players.ts";
import { addMaps, holdUntil, startTanks, tankOf, tickOf } from "./support/tanks-server.ts";

const [RIGHT, DOWN, LEFT] = [2, 3, 4];

const server = hostServer({
  edit(home) {
    const maps = {
      hedge: "1*******. 2@@@@@@@@ @@@@@@@@@ 3.......4",
      yard: "1...#... .@..#... ....#... @@@@@@@@ r@@@@@@@",
    };
    addMaps(home, maps, { lives: 99 });
  },
});

/** Every frame that the link receives from now on. */
function overhear(link) {
  const frames = [];
  link.room.connection.transport.ws.addEventListener("message", ({ data }) => frames.push(Buffer.from(data)));
  return frames;
}

it("leaves a tank in a bush out of all that its enemies are sent, until it fires", async () => {
  const links = await startTanks(await server.players(4), "hedge", "teams");
  const hider = links.find((link) => tankOf(link).y === 20);
  const { seat, entrants } = hider.briefing;
  const [friend, enemy] = [true, false].map((isFriend) =>
    links.find((link) => link !== hider && (entrants[link.briefing.seat].team === entrants[seat].team) === isFriend),
  );
  await holdUntil(hider, { drive: RIGHT }, () => !tankOf(enemy, seat) && tankOf(hider).x > 60);
  const socket = enemy.room;
  cut(enemy);
  await enemy.until(() => enemy.room !== socket && enemy.state.tanks?.size > 0 && tickOf(enemy) > 0);
  await enemy.until(() => enemy.state.crews[enemy.briefing.seat].connected);
  const frames = overhear(enemy);
  await holdUntil(hider, { drive: RIGHT }, () => tankOf(friend, seat).x > 160);
  expect([tankOf(enemy, seat), enemy.state.tanks.size]).toEqual([undefined, 3]);
  // A patch with no change in it is a type, a time and an acknowledgement.
  expect(new Set(frames.map((frame) => frame.length))).toEqual(new Set([9]));

  await holdUntil(hider, { fire: true }, () => tankOf(enemy, seat));
  await eventually(() => tankOf(enemy, seat)?.toJSON()).toEqual(tankOf(hider).toJSON());
  await enemy.until(() => !tankOf(enemy, seat));
});

it("sends a client at most 1,400 bytes a second while twelve drive and fire", async () => {
  const links = await startTanks(await server.players(12), "citadel", "alone");
  const [{ state }] = links;
  const [frames, start] = [overhear(links[0]), tickOf(links[0])];
  const isOver = () => tickOf(links[0]) > start + count(150, 1800);
  await Promise.all(
    links.map((link) => {
      const [input, steer] = [link.room.input(), createDriver(link, createRandom(String(link.briefing.seat)))];
      return everyTick(isOver, (sent) => {
        steer(input.data, sent);
        input.send();
      });
    }),
  );
  // With the two bytes that a WebSocket adds to a short frame, or the four of a long one.
  const bytes = frames.reduce((sum, { length }) => sum + length + (length < 126 ? 2 : 4), 0);
  expect((bytes * 30) / (tickOf(links[0]) - start)).toBeLessThanOrEqual(1400);
  expect([state.broken > 0, state.guns.every((gun) => gun.blast > 0)]).toEqual([true, true]);
});

it("predicts driving, walls and shots over a slow line, and ends where the server does", async () => {
  const [login] = await server.admin("testAccounts", { count: 1 });
  const player = await connect(await lagProxy(server.address), login);
  const [link] = await startTanks([player], "yard", "solo");
  const content = contentOf(await player.salvo.content(link.briefing.content), { id: "tanks" });
  const realtime = new Realtime(link, tanksSteering(link, content, watchTerrain(content.maps.yard.tiled)));
  onTestFinished(() => realtime.dispose());
  // Frames are counted and not timed, and wait for the server, so that a slow machine drops no input.
  let now = 0;
  async function play(controls, holds) {
    while (!realtime.body || !holds(realtime.body)) {
      now += 1000 / 30 + 0.001;
      realtime.frame(now, { drive: 0, fire: false, ...controls });
      await link.until(() => realtime.sequence - realtime.acknowledged < 6);
      await new Promise(setImmediate);
    }
  }

  await play({ drive: RIGHT }, ({ x }) => x > 20);
  expect(tankOf(link).x).toBe(20);
  await play({ drive: RIGHT }, ({ x }) => x === 92);
  // It misses the gap by 8 px, and is nudged into it.
  await play({ drive: DOWN }, ({ y }) => y === 100);
  await play({ drive: RIGHT }, ({ x }) => x === 140);
  await play({ drive: LEFT }, ({ x }) => x === 20);
  await play({ drive: RIGHT }, ({ x }) => x === 24);
  await play({ fire: true }, ({ shell }) => shell);
  expect([realtime.body.shell, link.state.guns[0].firedAt]).toMatchObject([{ x: 24, y: 100, facing: 1 }, 0]);
  await play({}, () => link.state.broken > 0);
  expect([blastOf(link.state.guns[0]), realtime.corrections]).toEqual([{ x: 156, y: 100 }, 0]);
  expect(tankOf(link)).toMatchObject({ x: realtime.body.x, y: realtime.body.y });
});
