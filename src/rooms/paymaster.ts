// The ways in which a battle ends in the Store. Each waits for the journal's last page.
import * as battles from "../db/battles.ts";
import type { Keeper, Outcome } from "../db/keeper.ts";
import { type Save, saveBattle } from "../db/saves.ts";
import type { Commit } from "../db/store.ts";
import type { Interruption } from "../progress/apologies.ts";
import type { Rewards } from "../progress/battles.ts";
import type { Content } from "../progress/content.ts";
import type { Ending } from "../progress/rewards.ts";
import { write } from "../schema/journal.ts";
import type { Courier } from "./courier.ts";
import type { Scribe } from "./scribe.ts";
import { tell } from "./visitors.ts";

export class Paymaster {
  constructor(
    private readonly keeper: Keeper,
    private readonly content: () => Content,
    private readonly scribe: Scribe,
    private readonly courier: Courier,
  ) {}

  /** Its journal, of `size` bytes, becomes a replay. Undefined if it could not be paid, and was set aside. */
  async settle(id: string, ending: Ending, size: number): Promise<Rewards | undefined> {
    const { entrants, result } = ending;
    const replay: Commit["changes"] = [
      { table: "custodies", remove: { id } },
      { table: "checkpoints", remove: { id } },
      { table: "replays", put: { id, endedAt: Date.now(), size, ending: write({ entrants, result }) } },
    ];
    const rewards = await this.#end(id, () => battles.settle(this.keeper, this.content, id, ending, replay));
    if (!rewards) await this.callOff(id, "failed");
    return rewards;
  }

  /** Answers whether it was saved. If not, it is set aside. */
  async save(id: string, save: Save): Promise<boolean> {
    const isSaved = (await this.#end(id, () => saveBattle(this.keeper, this.content(), id, save))) === null;
    if (!isSaved) await this.callOff(id, "failed");
    return isSaved;
  }

  async callOff(id: string, why: Interruption, playerIds: readonly string[] = []): Promise<void> {
    await this.#end(id, () => battles.callOff(this.keeper, this.content(), id, why, playerIds));
    for (const playerId of playerIds) {
      tell(playerId, { type: "stale", what: "profile" });
      tell(playerId, { type: "stale", what: "mail" });
    }
  }

  #end<Reply>(id: string, end: () => Promise<Outcome<Reply, string>>): Promise<Reply | undefined> {
    const { written } = this.scribe;
    return this.courier.deliver(`the end of battle ${id}`, async () => {
      await written;
      const outcome = await end();
      return "reply" in outcome ? outcome.reply : undefined;
    });
  }
}
