// The one path by which anything stored changes: read, run a rule, commit; on a conflict, run the rule again.
import { randomUUID } from "node:crypto";
import type { Content } from "../progress/content.ts";
import type { Occasion, Player, Ruling } from "../progress/records.ts";
import { createRandom } from "../sim/core/random.ts";
import { Reading } from "./reading.ts";
import { type Store, type StoredRows, StoreUnavailable } from "./store.ts";

const MAX_ATTEMPTS = 50;

export type Outcome<Reply, Refusal extends string = never> = { reply: Reply } | { refusal: Refusal };

export type Rule<Reply, Refusal extends string> = (reading: Reading) => Promise<Ruling<Reply, Refusal, StoredRows>>;

export function occasion(content: Content, cause: string): Occasion {
  return { content, cause, now: Date.now(), random: createRandom(randomUUID()) };
}

export class Keeper {
  /** By player: the last of their commands, which the next one waits for. */
  readonly #lanes = new Map<string, Promise<unknown>>();

  constructor(readonly store: Store) {}

  read(): Reading {
    return new Reading(this.store);
  }

  /** Runs after every earlier change of these players. A key that was committed before gets its first reply. */
  change<Reply, Refusal extends string = never>(
    key: string,
    playerIds: readonly string[],
    rule: Rule<Reply, Refusal>,
  ): Promise<Outcome<Reply, Refusal>> {
    const outcome = Promise.all(playerIds.map((id) => this.#lanes.get(id))).then(() => this.#attempt(key, rule));
    const done: Promise<void> = Promise.allSettled([outcome]).then(() => {
      for (const id of playerIds) if (this.#lanes.get(id) === done) this.#lanes.delete(id);
    });
    for (const id of playerIds) this.#lanes.set(id, done);
    return outcome;
  }

  /**
   * For a player's own request. Their keys are theirs alone, so nobody can fetch or block another's reply.
   * What the rule reads of theirs is read after the player, whose version then covers it.
   */
  changePlayer<Reply, Refusal extends string>(
    playerId: string,
    key: string,
    rule: (player: Player, reading: Reading) => Ruling<Reply, Refusal> | Promise<Ruling<Reply, Refusal>>,
    otherLanes: readonly string[] = [],
  ): Promise<Outcome<Reply, Refusal | "signed_out">> {
    const lanes = [playerId, ...otherLanes];
    return this.change<Reply, Refusal | "signed_out">(`player:${playerId}:${key}`, lanes, async (reading) => {
      const [player] = await reading.players([playerId]);
      return player ? rule(player, reading) : { refusal: "signed_out" };
    });
  }

  async #attempt<Reply, Refusal extends string>(
    key: string,
    rule: Rule<Reply, Refusal>,
  ): Promise<Outcome<Reply, Refusal>> {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const reading = this.read();
      const ruling = await rule(reading);
      if ("refusal" in ruling) {
        // What makes the rule refuse may be this very request, already done.
        const [[receipt]] = await this.store.read({ table: "receipts", where: { key } });
        return receipt ? { reply: JSON.parse(receipt.reply) } : ruling;
      }
      const verdict = await this.store.commit({ key, expect: reading.expect, ...ruling });
      if (verdict !== "conflict") return verdict as { reply: Reply };
    }
    throw new StoreUnavailable(`The change ${key} met ${MAX_ATTEMPTS} conflicts in a row.`);
  }
}
