// Colyseus's matchmaking route, served by express, so that it has the same limits and origins as the others.
import { matchMaker } from "@colyseus/core";
import express, { type Router } from "express";
import { reserveSeat } from "../rooms/door.ts";
import { joinMessage, throttle } from "../rooms/refusing.ts";
import type { Services } from "../rooms/services.ts";
import { checkLogin, readCard } from "../rooms/visitors.ts";
import { Refusal } from "../schema/refusals.ts";
import { addressOf } from "./address.ts";
import { answerRefusals, readJson } from "./routes.ts";
import { bearerOf } from "./tokens.ts";

export function matchmakingRoutes(services: Services): Router {
  const { commons, keeper, library, log } = services;
  const joins = commons.limiter("joins", { points: 300, duration: 60 });
  const wrongPasswords = commons.limiter("wrongPasswords", { points: 10, duration: 60 });
  const router = express.Router();
  router.post("/:method/:target", readJson, async (request, response) => {
    if (matchMaker.state === matchMaker.MatchMakerState.SHUTTING_DOWN) throw new Refusal("shutting_down");
    const { id, login } = await bearerOf(request);
    await throttle(joins, id);
    const isGuess = Boolean(request.body?.password);
    if (isGuess) await throttle(wrongPasswords, id);
    const [{ test }, card] = await Promise.all([
      checkLogin(keeper, id, login),
      readCard(keeper, library.content(), id),
    ]);
    const { method, target } = request.params as { method: string; target: string };
    const caller = { visitor: { id, login, test, card }, address: test ? undefined : addressOf(request) };
    response.json(await reserveSeat(services, caller, method, target, request.body));
    if (isGuess) await wrongPasswords.reward(id);
  });
  return router.use(answerRefusals(log, joinMessage));
}
