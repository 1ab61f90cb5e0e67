// The one repair of everything that processes share: on a muster, each says again what it has.
import { matchMaker } from "@colyseus/core";

const TOPIC = "muster";

export async function callMuster(): Promise<void> {
  await matchMaker.presence.publish(TOPIC, null);
}

export async function onMuster(answer: () => void): Promise<void> {
  await matchMaker.presence.subscribe(TOPIC, answer);
}
