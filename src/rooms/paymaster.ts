// Sees each battle's last write through. It waits out a database in trouble, and outlives the room.
import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import type { Edition } from "../content/library.ts";
import * as battles from "../db/battles.ts";
import type { Keeper, Outcome } from "../db/keeper.ts";
import { type Save, saveBattle } from "../db/saves.ts";
import { StoreUnavailable } from "../db/store.ts";
import type { Rewards } from "../progress/battles.ts";
import type { Content } from "../progress/content.ts";
import type { Ending } from "../progress/rewards.ts";

const RETRY_MS = 1000;

export class Paymaster {
  readonly #pending = new Set<Promise<unknown>>();

  constructor(
    private readonly keeper: Keeper,
    private readonly content: () => Content,
    private readonly log: Logger,
  ) {}

  /** Undefined if the battle could not be paid. It is then called off. */
  async settle(battleId: string, ending: Ending): Promise<Rewards | undefined> {
    const rewards = await this.#insist(battleId, () => battles.settle(this.keeper, this.content, battleId, ending));
    if (!rewards) await this.callOff(battleId);
    return rewards;
  }

  /** Answers whether it was saved. If not, it is called off. */
  async save(battleId: string, save: Save, edition: Edition): Promise<boolean> {
    const isSaved = (await this.#insist(battleId, () => saveBattle(this.keeper, battleId, save, edition))) === null;
    if (!isSaved) await this.callOff(battleId);
    return isSaved;
  }

  async callOff(battleId: string): Promise<void> {
    await this.#insist(battleId, () => battles.callOff(this.keeper, this.content(), battleId));
  }

  /** Resolves when nothing is left to write. */
  async idle(): Promise<void> {
    while (this.#pending.size > 0) await Promise.all(this.#pending);
  }

  #insist<Reply>(battle: string, write: () => Promise<Outcome<Reply, string>>): Promise<Reply | undefined> {
    const attempt = async (): Promise<Reply | undefined> => {
      for (;;) {
        try {
          const outcome = await write();
          return "reply" in outcome ? outcome.reply : undefined;
        } catch (err) {
          this.log.error({ err, battle }, "a battle's end could not be stored");
          if (!(err instanceof StoreUnavailable)) return undefined;
          await sleep(RETRY_MS, undefined, { ref: false });
        }
      }
    };
    const pending = attempt().finally(() => this.#pending.delete(pending));
    this.#pending.add(pending);
    return pending;
  }
}
