// What all five channels share: the rate limit, the word filter, the blacklist, and reports.
import { randomUUID } from "node:crypto";
import type { RateLimiterAbstract } from "rate-limiter-flexible";
import type { Keeper } from "../db/keeper.ts";
import { fileReport, listing } from "../db/relations.ts";
import type { Content } from "../progress/content.ts";
import { censor } from "../progress/social/words.ts";
import type { ChatLine, ROOM_CHAT, reportLine } from "../schema/chat.ts";
import type { Handlers, PayloadOf } from "../schema/protocol.ts";
import { Refusal } from "../schema/refusals.ts";
import type { Commons } from "./commons.ts";
import { granted, throttle } from "./refusing.ts";
import type { Member } from "./SeatedRoom.ts";
import { refuseIfUnder } from "./sanctions.ts";

/** For each member and channel, so that a busy world cannot push a whisper out of reach of a report. */
const REMEMBERED_LINES = 100;
/** On each side of a reported line. */
const CONTEXT_LINES = 10;

/** A line on its way to its hearers, who may be in other processes. */
export interface Speech {
  line: ChatLine;
  /** Before the word filter. */
  typed: string;
  /** Those who have blacklisted the speaker. Read for each line, so that no room keeps a list that could be stale. */
  deaf: string[];
  /** Of a whisper: the speaker, and the player addressed. */
  between?: [string, string];
}

/** The last lines of a channel. A ring, since an array that is pushed and shifted is copied again and again. */
class Recollection {
  readonly #ring: Speech[] = [];
  #next = 0;

  add(speech: Speech): void {
    this.#ring[this.#next] = speech;
    this.#next = (this.#next + 1) % REMEMBERED_LINES;
  }

  /** The oldest first. */
  get speeches(): Speech[] {
    return [...this.#ring.slice(this.#next), ...this.#ring.slice(0, this.#next)];
  }
}

export class Chat {
  readonly #limits = new Map<string, RateLimiterAbstract>();
  readonly #heard = new WeakMap<Member, Partial<Record<ChatLine["channel"], Recollection>>>();
  /** A database may answer in any order, and one speaker's lines must keep theirs. */
  readonly #lastChecks = new WeakMap<Member, Promise<void>>();

  constructor(
    private readonly keeper: Keeper,
    private readonly content: () => Content,
    private readonly commons: Commons,
  ) {}

  /** Counts one use against a rate of the content, or refuses it. */
  pace({ id }: Member, rate: "rate" | "worldRate" | "reportRate" = "rate"): Promise<void> {
    const { times, perMs } = this.content().chat[rate];
    const key = `${rate} ${times} ${perMs}`;
    if (!this.#limits.has(key))
      this.#limits.set(key, this.commons.limiter(key, { points: times, duration: perMs / 1000 }));
    return throttle(this.#limits.get(key)!, id);
  }

  async speak(speaker: Member, channel: ChatLine["channel"], typed: string): Promise<Speech> {
    await this.pace(speaker);
    const { store } = this.keeper;
    const earlier = this.#lastChecks.get(speaker);
    const check = Promise.all([
      listing(store, speaker.id, "blocked"),
      refuseIfUnder(store, speaker.id, "mute"),
      earlier,
    ]);
    this.#lastChecks.set(
      speaker,
      check.then(
        () => {},
        () => {},
      ),
    );
    const [deaf] = await check;
    const text = censor(this.content(), typed);
    const line = { id: randomUUID(), channel, playerId: speaker.id, name: speaker.card.name, text, at: Date.now() };
    return { line, typed, deaf };
  }

  /** Those of these lines that a member is to be sent. They may report them from now on. */
  reach(hearer: Member, speeches: readonly Speech[]): Speech[] {
    const heard = speeches.filter(({ deaf }) => !deaf.includes(hearer.id));
    if (!this.#heard.has(hearer)) this.#heard.set(hearer, {});
    const channels = this.#heard.get(hearer)!;
    for (const speech of heard) {
      channels[speech.line.channel] ??= new Recollection();
      channels[speech.line.channel]!.add(speech);
    }
    return heard;
  }

  /** The text and its context come from the server's memory, so a report cannot put words into anyone's mouth. */
  async report(reporter: Member, { line: lineId, reason }: Required<PayloadOf<typeof reportLine>>): Promise<void> {
    const isMeant = ({ line }: Speech): boolean => line.id === lineId && line.playerId !== reporter.id;
    const logs = Object.values(this.#heard.get(reporter) ?? {}).map(({ speeches }) => speeches);
    const log = logs.find((speeches) => speeches.some(isMeant));
    if (!log) throw new Refusal("no_such_line");
    const { line, typed } = log.find(isMeant)!;
    const parties = [reporter.id, line.playerId];
    // The reporter's whispers with others are none of the admins' business.
    const talk = [...new Set(log)].filter((speech) => speech.between?.every((id) => parties.includes(id)) ?? true);
    const at = talk.findIndex(isMeant);
    const around = talk.slice(Math.max(at - CONTEXT_LINES, 0), at + CONTEXT_LINES + 1);
    const context = JSON.stringify(
      around.map(({ line: { playerId, name, at }, typed }) => ({ playerId, name, text: typed, at })),
    );
    await this.pace(reporter, "reportRate");
    const about = { lineId, accusedId: line.playerId, channel: line.channel, text: typed, isOpen: true };
    await granted(fileReport(this.keeper, { playerId: reporter.id, ...about, reason, context, at: Date.now() }));
  }

  /** The chat of a PVP room or a battle. */
  handlers(
    channel: "room" | "battle",
    members: ReadonlyMap<string, Member>,
    teamOf: (member: Member) => number | undefined,
    notify: (hearers: Member[], name: "chat", line: ChatLine) => void,
  ): Handlers<typeof ROOM_CHAT.requests, Member> {
    return {
      chat: async (speaker, { text, team }) => {
        const audience = [...members.values()].filter((member) => !team || teamOf(member) === teamOf(speaker));
        const speech = await this.speak(speaker, team ? "team" : channel, text);
        const hearers = audience.filter((member) => this.reach(member, [speech]).length > 0);
        notify(hearers, "chat", speech.line);
      },
      reportLine: (reporter, report) => this.report(reporter, report),
    };
  }
}
