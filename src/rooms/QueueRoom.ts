// Colyseus's QueueRoom takes a rank from the client, runs a timer of its own and hands out seats by socket. Here the
// rank is the Store's, the pulse does the pairing, and a place in the queue belongs to an account like any seat.
import { randomInt } from "node:crypto";
import { findMatches, type Ticket, type Venue, venuesOf } from "../progress/social/matching.ts";
import { QUEUE, type Quest } from "../schema/queue.ts";
import { Refusal, type RefusalCode } from "../schema/refusals.ts";
import type { BotLevel } from "../sim/core/mode.ts";
import { launchAnywhere } from "./cluster.ts";
import { type Entry, type Member, SeatedRoom } from "./SeatedRoom.ts";
import type { Services } from "./services.ts";
import { visitorOf } from "./visitors.ts";

/** A full queue makes Colyseus open another. */
const QUEUE_SIZE = 2000;

/** Made by the door. Someone who comes back by the room's id has no rating with them, and needs none. */
export interface QueueEntry extends Entry {
  rating?: number;
}

interface Wait extends Omit<Ticket, "level"> {
  stage: "searching" | "offered" | "matched" | "withdrawn";
}

/** Where quick match may play, or a Refusal. */
export function venuesFor({ library }: Services, { mode, teamSize }: Required<Quest>): Venue[] {
  const maps = library.current.maps.get(mode);
  if (!maps) throw new Refusal("no_such_mode");
  const venues = library.content().quickMatch.teamSizes.includes(teamSize) ? venuesOf(maps, teamSize) : [];
  if (venues.length === 0) throw new Refusal("no_quick_match");
  return venues;
}

/** Those who wait for a quick match of one mode and size. Their battles do not need it afterwards. */
export class QueueRoom extends SeatedRoom<typeof QUEUE> {
  override maxClients = QUEUE_SIZE;
  #quest!: Required<Quest>;
  readonly #waits = new Map<string, Wait>();
  #stopPulse = (): void => {};

  override onCreate({ services, mode, teamSize }: Required<Quest> & { services: Services }): void {
    this.open(services);
    this.#quest = { mode, teamSize };
    this.#stopPulse = services.pulse.on("matchQueues", () => this.#match());
    this.serve(QUEUE.requests, {
      acceptBots: (member, { botLevel }) => {
        if (this.#unmatched(member).stage !== "offered") throw new Refusal("no_bots_yet");
        void this.#launch([[member], []], botLevel);
      },
      withdraw: (member) => {
        this.#unmatched(member).stage = "withdrawn";
      },
    });
  }

  protected seat({ visitor, rating }: QueueEntry): void {
    if (rating === undefined) throw new Refusal("not_seated");
    this.#waits.set(visitor.id, { rating, since: Date.now(), stage: "searching" });
  }

  protected changed(member: Member, how: string): void {
    const wait = this.#waits.get(member.id)!;
    if (how !== "return") return;
    if (wait.stage === "withdrawn") Object.assign(wait, { since: Date.now(), stage: "searching" });
    this.#brief(member, wait);
  }

  protected left({ id }: Member): void {
    this.#waits.delete(id);
  }

  protected closed(): void {
    this.#stopPulse();
  }

  #unmatched({ id }: Member): Wait {
    const wait = this.#waits.get(id)!;
    if (wait.stage === "matched") throw new Refusal("matched");
    return wait;
  }

  #brief(member: Member, { rating, since, stage }: Wait): void {
    const waitedMs = Date.now() - since;
    this.notify([member], "waiting", { ...this.#quest, rating, waitedMs, offersBots: stage === "offered" });
  }

  #match(): void {
    const content = this.services.library.content();
    const now = Date.now();
    // One who dropped keeps their place, but is not sent into a battle that they would lose by absence.
    const tickets = [...this.members.values()]
      .map((member) => ({ member, level: member.card.level, ...this.#waits.get(member.id)! }))
      .filter(({ member, stage }) => member.client && (stage === "searching" || stage === "offered"));
    for (const sides of findMatches(content, tickets, this.#quest.teamSize, now)) {
      void this.#launch(sides.map((side) => side.map(({ member }) => member)));
    }
    for (const { member } of tickets) {
      const wait = this.#waits.get(member.id);
      if (wait?.stage !== "searching" || now - wait.since < content.quickMatch.botsAfterMs) continue;
      wait.stage = "offered";
      this.#brief(member, wait);
    }
  }

  /** Bots of level `bot` fill the sides up. Without them the battle is rated. */
  async #launch(sides: Member[][], bot?: BotLevel): Promise<void> {
    const { mode, teamSize } = this.#quest;
    const players = sides.flat();
    for (const { id } of players) this.#waits.get(id)!.stage = "matched";
    const seats = sides.flatMap((side, team) =>
      Array.from({ length: teamSize }, (_, place) =>
        side[place] ? { team, playerId: side[place].id } : { team, bot: bot! },
      ),
    );
    let reason: RefusalCode = "matched";
    try {
      const venues = venuesFor(this.services, this.#quest);
      const battle = { mode, ...venues[randomInt(venues.length)]!, seats, rated: !bot, resume: false, isPublic: true };
      await launchAnywhere(this.services, { ...battle, visitors: players.map(visitorOf), home: this.roomId });
    } catch (error) {
      // The cause may be another player's, such as a deleted account, so it is not passed on.
      if (!(error instanceof Refusal)) this.services.log.error({ err: error }, "a quick match could not start");
      reason = (error as Refusal).code === "overloaded" ? "overloaded" : "match_failed";
    }
    for (const member of players) if (this.members.get(member.id) === member) this.remove(member, reason);
  }
}
