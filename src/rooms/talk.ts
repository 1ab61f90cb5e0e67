// World chat and whispers. A player hears all of their own lobby and a bounded share of the others, in one packet
// at a time, so what one player costs does not grow with the number online.
import { matchMaker } from "@colyseus/core";
import { listedBy } from "../db/relations.ts";
import type { ChatLine } from "../schema/chat.ts";
import { Refusal } from "../schema/refusals.ts";
import { TALK } from "../schema/social.ts";
import type { Speech } from "./chat.ts";
import type { Clerk, Desk } from "./desk.ts";
import { isOnline } from "./friends.ts";
import type { Member } from "./SeatedRoom.ts";
import { tell } from "./visitors.ts";

const WORLD_TOPIC = "world";
const BACKLOG_LINES = 30;
const KEPT_LINES = 200;

interface Broadcast {
  speech: Speech;
  lobby: string;
  test: boolean;
}

/** The world's last lines, heard once for all the lobbies of a process. */
export class WorldLog {
  /** How many lines it has heard. */
  count = 0;
  readonly #kept = new Map([false, true].map((test) => [test, [] as (Broadcast & { number: number })[]]));

  async watch(): Promise<void> {
    const hear = (broadcast: Broadcast): void => {
      const kept = this.#kept.get(broadcast.test)!;
      if (kept.push({ number: this.count++, ...broadcast }) > KEPT_LINES) kept.shift();
    };
    await matchMaker.presence.subscribe(WORLD_TOPIC, hear);
  }

  /** By `count` as it was then. */
  between(from: number, to: number, test: boolean): Broadcast[] {
    return this.#kept.get(test)!.filter(({ number }) => number >= from && number < to);
  }
}

export function serveTalk({ services, roomId, serve, notify }: Desk<typeof TALK>, test: boolean): Clerk {
  const { chat, keeper, library, worldLog } = services;
  const listeners = new Set<Member>();
  const near: Speech[] = [];
  let seen = worldLog.count;
  let hasJustSent = false;

  /** A line in a quiet world goes with the next pulse. A busy world skips every other, which halves its packets. */
  function publish(): void {
    hasJustSent = !hasJustSent && sendLines();
  }

  function sendLines(): boolean {
    const far = worldLog.between(seen, worldLog.count, test).filter(({ lobby }) => lobby !== roomId);
    seen = worldLog.count;
    const speeches = [...near.splice(0), ...far.slice(-library.content().chat.farLines).map(({ speech }) => speech)];
    if (speeches.length === 0) return false;
    speeches.sort((a, b) => a.line.at - b.line.at);
    // All but those with a speaker on their blacklist get the same packet, which is encoded once.
    const everyone: Member[] = [];
    for (const listener of listeners) {
      const heard = chat.reach(listener, speeches);
      if (heard.length === speeches.length) everyone.push(listener);
      else if (heard.length > 0) notify([listener], "world", linesOf(heard));
    }
    notify(everyone, "world", linesOf(speeches));
    return true;
  }

  function deliver(member: Member, speech: Speech): void {
    for (const { line, between } of chat.reach(member, [speech]))
      notify([member], "whisper", { to: between![1], ...line });
  }

  serve(TALK.requests, {
    async listen(member) {
      const blocked = await listedBy(keeper.store, member.id, "blocked");
      if (member.client) listeners.add(member);
      // The later ones come with the next packet.
      const backlog = worldLog.between(0, seen, test).slice(-BACKLOG_LINES);
      const welcome = backlog.map(({ speech }) => speech).filter(({ line }) => !blocked.includes(line.playerId));
      return linesOf(chat.reach(member, welcome));
    },
    stopListening: (member) => void listeners.delete(member),
    async sayToWorld(speaker, { text }) {
      await chat.pace(speaker, "worldRate");
      const speech = await chat.speak(speaker, "world", text);
      near.push(speech);
      matchMaker.presence.publish(WORLD_TOPIC, { speech, lobby: roomId, test } satisfies Broadcast);
    },
    async whisper(speaker, { playerId, text }) {
      const speech: Speech = { ...(await chat.speak(speaker, "private", text)), between: [speaker.id, playerId] };
      // One answer for the absent and the unwilling.
      const isThere = playerId !== speaker.id && (await isOnline(playerId, test));
      if (!isThere || speech.deaf.includes(playerId)) throw new Refusal("unreachable");
      tell(playerId, { type: "whisper", speech });
      deliver(speaker, speech);
    },
    reportLine: (reporter, report) => chat.report(reporter, report),
  });

  const forget = (member: Member): void => void listeners.delete(member);
  return {
    publish,
    dropped: forget,
    left: forget,
    heard: (member, news) => news.type === "whisper" && deliver(member, news.speech),
  };
}

function linesOf(speeches: readonly Speech[]): ChatLine[] {
  return speeches.map(({ line }) => line);
}
