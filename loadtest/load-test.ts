// One run: gets accounts, lets the bots in, keeps the deadline, and has the server's books checked.
import { once, setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { type Admin, createAdmin, Refusal } from "../src/client/index.ts";
import { createRandom } from "../src/sim/core/random.ts";
import { Bot } from "./bot.ts";
import { type Audit, createReport, type LoadReport } from "./report.ts";
import { type Party, type Population, partiesOf, type Scenario } from "./scenario.ts";
import { isFinished, Tally } from "./tally.ts";
import type { Target } from "./throwaway.ts";
import { type Launcher, launchPlainly } from "./view.ts";

/** The most that one request takes. */
const ACCOUNTS_AT_ONCE = 500;
const AUDITS_AT_ONCE = 50;
/** How long the server has to answer the admin, and to end the battles after the deadline. */
const PATIENCE_MS = 30_000;

export interface Plan {
  target: Target;
  scenario: Population;
  clients: number;
  seconds: number;
  /** The seconds over which the clients arrive. */
  ramp?: number;
  /** The deadline comes sooner, once this many battles have finished. */
  battles?: number;
  seed: string;
}

export class LoadTest {
  readonly tally = new Tally();
  readonly #bots: Bot[] = [];
  readonly #casts = new Map<Scenario, Bot[]>();
  readonly #plan: Plan;
  readonly #admin: Admin;
  readonly #deadline = new AbortController();

  private constructor(plan: Plan) {
    this.#plan = plan;
    this.#admin = createAdmin(plan.target.endpoint, plan.target.password);
  }

  /** Rejects if the server is absent or the password is wrong. */
  static async prepare(plan: Plan): Promise<LoadTest> {
    const test = new LoadTest(plan);
    const bots = test.#bots;
    while (bots.length < plan.clients) {
      const count = Math.min(plan.clients - bots.length, ACCOUNTS_AT_ONCE);
      for (const { token } of await within(PATIENCE_MS, test.#admin("testAccounts", { count }))) {
        bots.push(new Bot(plan.target.endpoint, token, createRandom(plan.seed, `bot ${bots.length}`), test.tally));
      }
    }
    return test;
  }

  async run(launch: Launcher = launchPlainly): Promise<LoadReport> {
    const { target, scenario, clients, seconds, ramp, battles } = this.#plan;
    const deadline = this.#deadline.signal;
    const alarm = setTimeout(() => this.finish(), seconds * 1000);
    const hasEnough = (): boolean => [...this.tally.ended.values()].filter(isFinished).length >= battles!;
    const counter = battles === undefined ? undefined : setInterval(() => hasEnough() && this.finish(), 100);
    setMaxListeners(0, deadline);
    const awaited = partiesOf(scenario, clients);
    const parties: Promise<void>[] = [];
    const arrivals: Promise<Bot[]>[] = [];
    await launch({
      endpoint: target.endpoint,
      clients,
      gapMs: ramp === undefined ? undefined : (ramp * 1000) / clients,
      arrive: (index) => {
        arrivals.push(this.#signIn(this.#bots[index]!));
        if (arrivals.length === awaited[0]!.size)
          parties.push(this.#play(awaited.shift()!, arrivals.splice(0), deadline));
      },
    });
    await Promise.all(parties);
    clearTimeout(alarm);
    clearInterval(counter);
    for (const bot of this.#bots) bot.close();
    return createReport(this.#plan, this.tally, await this.#audit());
  }

  /** What all the bots have received so far. */
  get bytes(): number {
    return this.#bots.reduce((sum, { meter }) => sum + meter.bytes, 0);
  }

  get online(): number {
    return this.#bots.filter(({ session }) => session?.lobby.status === "open").length;
  }

  /** Brings the deadline forward to now. */
  finish(): void {
    this.#deadline.abort();
  }

  /** Closes every bot's sockets where it stands. What fails from then on is no error. */
  abandon(): void {
    this.tally.isClosed = true;
    for (const bot of this.#bots) bot.close();
    this.finish();
  }

  /** Answers with the bot, or with nobody if it could not join. */
  async #signIn(bot: Bot): Promise<Bot[]> {
    try {
      await within(PATIENCE_MS, bot.signIn());
      this.tally.joined++;
      return [bot];
    } catch (error) {
      this.tally.fail(error);
      return [];
    }
  }

  /** An error that a party cannot play through ends that party alone. */
  async #play({ scenario, leisure = 1 }: Party, arrivals: Promise<Bot[]>[], deadline: AbortSignal): Promise<void> {
    const bots = (await Promise.all(arrivals)).flat();
    if (bots.length === 0) return;
    this.#casts.set(scenario, [...(this.#casts.get(scenario) ?? []), ...bots]);
    for (const bot of bots) bot.leisure = leisure;
    const visit = async (): Promise<void> => {
      await scenario.play(bots, deadline, this.#admin);
      await Promise.all(bots.map((bot) => bot.leave()));
    };
    await within(PATIENCE_MS, visit(), deadline).catch((error) => this.tally.fail(error));
    for (const bot of bots) bot.close();
  }

  /** Conceded battles are paid too, so they are checked as well. */
  async #audit(): Promise<Audit> {
    const paid = [...this.tally.ended].filter(([id, report]) => report || this.tally.unreported.has(id));
    const ids = (finished: boolean): string[] => paid.flatMap(([id, end]) => (isFinished(end) === finished ? id : []));
    const audit: Audit = { paidOnce: 0, faults: [] };
    try {
      audit.paidOnce = await this.#auditBattles(ids(true), audit.faults);
      await this.#auditBattles(ids(false), audit.faults);
      for (const [scenario, bots] of this.#casts)
        if (scenario.audit) audit.faults.push(...(await within(PATIENCE_MS, scenario.audit(this.#admin, bots))));
    } catch (error) {
      audit.faults.push(`The audit broke off: ${(error as Error).message}`);
    }
    return audit;
  }

  /** Answers with how many were paid once. */
  async #auditBattles(ids: string[], faults: string[]): Promise<number> {
    let paidOnce = 0;
    while (ids.length > 0) {
      const verdict = await within(PATIENCE_MS, this.#admin("testAudit", { battles: ids.splice(0, AUDITS_AT_ONCE) }));
      paidOnce += verdict.paidOnce;
      faults.push(...verdict.faults);
    }
    return paidOnce;
  }
}

/** Gives up on `work` after `ms`, counted from now or from when `from` fires. */
function within<Value>(ms: number, work: Promise<Value>, from?: AbortSignal): Promise<Value> {
  const giveUp = async (): Promise<never> => {
    if (from && !from.aborted) await once(from, "abort");
    await sleep(ms, undefined, { ref: false });
    throw new Refusal("timeout", `The server kept a client waiting for ${ms / 1000} s.`);
  };
  return Promise.race([work, giveUp()]);
}
