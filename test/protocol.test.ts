// The JSON Schemas that clients in other languages build on, against what a real server says and takes.
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { jsonSchemas } from "../scripts/protocol/surface.ts";
import { hostServer } from "./support/hosted.ts";
import { fight, unhurried, verdict } from "./support/players.ts";

const server = hostServer({ edit: unhurried });
const ajv = new Ajv({ strictTuples: false, allowUnionTypes: true }).addSchema(JSON.parse(jsonSchemas()), "salvo");

function faultsOf(name, message) {
  return ajv.validate(`salvo#/definitions/${name}`, message) ? "" : `${name}: ${ajv.errorsText()}`;
}

test("replies and notices fit their schemas", async () => {
  const players = await server.players(2);
  const [battle] = await fight(players);
  await battle.request("chat", { text: "Well played" });
  await battle.request("surrender");
  await battle.until(() => battle.report);
  const { lobby } = players[0].session;
  const faults = Object.entries({ lobby, battle }).flatMap(([room, { latest }]) =>
    Object.entries(latest).map(([name, notice]) => faultsOf(`${room}.${name}.notice`, notice)),
  );
  expect(faults.length).toBeGreaterThanOrEqual(6);
  for (const name of ["profile", "browse", "history", "friends", "shop", "mail", "tasks", "watchAuction"])
    faults.push(faultsOf(`lobby.${name}.reply`, await lobby.request(name)));
  expect(faults.filter(Boolean)).toEqual([]);
  expect(faultsOf("battle.report.notice", { ticks: 1 })).toMatch(/seats/);
});

test("the schema of a payload takes what the server takes", async () => {
  const [{ session }] = await server.players(1);
  const payloads = [{}, { page: 3, mode: "tanks" }, { page: -1 }, { page: 0.5 }, { mode: "" }, { pages: 1 }];
  const answers = await Promise.all(payloads.map((payload) => verdict(session.lobby.request("browse", payload))));
  expect(answers).toEqual(["ok", "ok", ...Array(4).fill("bad_message")]);
  expect(payloads.map((payload) => (faultsOf("lobby.browse.payload", payload) ? "bad_message" : "ok"))).toEqual(
    answers,
  );
});
