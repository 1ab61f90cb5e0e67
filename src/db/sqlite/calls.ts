// Calls from the game's thread to the database's. RPC libraries keep open calls in a Map, whose discarded tables V8
// frees only in a full collection, with every answer that they lead to. That brought one on every few seconds.
import type { MessagePort, Worker } from "node:worker_threads";
import { StoreUnavailable } from "../store.ts";
import type { Attempt, Engine } from "./engine.ts";

type Call = [ticket: number, method: keyof Engine, argument: never];
type Answer = [ticket: number, attempt: Attempt<never>];
type Value<Method extends keyof Engine> = Extract<Awaited<ReturnType<Engine[Method]>>, { value: unknown }>["value"];

const CLOSED: Attempt<never> = { error: "The database is closed.", passing: true };

export function answerCalls(port: MessagePort, engine: Engine): void {
  port.on("message", async ([ticket, method, argument]: Call) => {
    port.postMessage([ticket, await engine[method](argument)]);
  });
}

export class Caller {
  /** By ticket. */
  readonly #open: (((attempt: Attempt<never>) => void) | undefined)[] = [];
  readonly #spareTickets: number[] = [];
  #isClosed = false;

  constructor(private readonly thread: Worker) {
    thread.on("message", ([ticket, attempt]: Answer) => {
      this.#open[ticket]!(attempt);
      this.#open[ticket] = undefined;
      this.#spareTickets.push(ticket);
    });
    thread.once("exit", () => {
      this.#isClosed = true;
      for (const answer of this.#open) answer?.(CLOSED);
    });
  }

  async call<Method extends keyof Engine>(
    method: Method,
    ...[argument]: Parameters<Engine[Method]>
  ): Promise<Value<Method>> {
    const attempt = await new Promise<Attempt<never>>((answer) => {
      if (this.#isClosed) return answer(CLOSED);
      const ticket = this.#spareTickets.pop() ?? this.#open.length;
      this.thread.postMessage([ticket, method, argument]);
      this.#open[ticket] = answer;
    });
    if ("value" in attempt) return attempt.value;
    throw attempt.passing ? new StoreUnavailable(attempt.error) : new Error(attempt.error);
  }
}
