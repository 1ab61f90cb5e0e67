// Joins a mode's wire to a Colyseus room: the world goes out as patches, and inputs come in as commands.
import { type Schema, StateView } from "@colyseus/schema";
import type { Client, InputAPI, Room } from "colyseus";
import type { Wire } from "../schema/battle.ts";
import type { World } from "../sim/core/mode.ts";
import type { Order } from "../sim/core/play.ts";
import { msOf } from "../sim/core/time.ts";
import { acceptInputs, setPatchTime, shareViews } from "./internals.ts";

/** How many inputs a seat may make up for at once after a stall. Older ones are dropped. */
export const INPUT_CREDIT = 6;

interface Controller {
  sessionId: string;
  credit: number;
}

export class Feed {
  readonly #state: Schema;
  readonly #inputs: InputAPI<Schema> | undefined;
  /** By seat. */
  readonly #controllers = new Map<number, Controller>();
  /** By team, since each view is encoded on its own. */
  readonly #sights = new Map<number, { view: StateView; seen: Set<Schema> }>();

  constructor(
    private readonly room: Room,
    private readonly wire: Wire,
    private readonly world: World,
  ) {
    this.#state = new wire.State();
    wire.project(world, this.#state);
    room.state = this.#state;
    setPatchTime(room, msOf(world.tick));
    if (wire.reveal) shareViews(room);
    if (wire.input) this.#inputs = acceptInputs(room, wire.input.Input, INPUT_CREDIT, wire.patchRate);
  }

  connect(seat: number, team: number, client: Client): void {
    if (this.#inputs) this.#controllers.set(seat, { sessionId: client.sessionId, credit: 0 });
    if (!this.wire.reveal) return;
    if (!this.#sights.has(team)) this.#sights.set(team, { view: new StateView(), seen: new Set() });
    client.view = this.#sights.get(team)!.view;
    this.#reveal();
  }

  disconnect(seat: number): void {
    this.#controllers.delete(seat);
  }

  /** One tick's inputs. A seat earns one a tick, so sending faster gains nothing. */
  takeInputs(): Order[] {
    const orders: Order[] = [];
    for (const [seat, controller] of this.#controllers) {
      const buffer = this.#inputs!.get(controller.sessionId);
      controller.credit = Math.min(controller.credit + 1, INPUT_CREDIT);
      for (; controller.credit > 0 && buffer.size > 0; controller.credit--) {
        orders.push({ seat, command: this.wire.input!.command(buffer.next()!) });
      }
    }
    return orders;
  }

  /** After the server's own stall, what piled up would otherwise delay every later input. */
  restoreCredit(): void {
    for (const controller of this.#controllers.values()) controller.credit = INPUT_CREDIT;
  }

  publish(events: unknown[]): void {
    if (events.length > 0) this.room.broadcast("events", events);
    this.wire.project(this.world, this.#state);
    this.#reveal();
    setPatchTime(this.room, msOf(this.world.tick));
    this.room.broadcastPatch();
  }

  #reveal(): void {
    for (const [team, sight] of this.#sights) {
      const seen = new Set(this.wire.reveal!(this.world, this.#state, team));
      for (const secret of sight.seen) if (!seen.has(secret)) sight.view.remove(secret);
      for (const secret of seen) if (!sight.seen.has(secret)) sight.view.add(secret);
      sight.seen = seen;
    }
  }
}
