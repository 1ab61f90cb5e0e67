// Joins a mode's wire to a Colyseus room: the world goes out as patches, and inputs come in as commands.
import type { Client, Room } from "colyseus";
import { SPECTATOR, type Wire } from "../schema/battle.ts";
import type { World } from "../sim/core/mode.ts";
import type { Order } from "../sim/core/play.ts";
import { msOf } from "../sim/core/time.ts";
import {
  acceptInputs,
  type Camera,
  type Commands,
  commandsOf,
  filmRoom,
  setPatchTime,
  shareViews,
} from "./internals.ts";
import type { Journal } from "./journal.ts";
import { Projection } from "./projection.ts";

/** How many inputs a seat may make up for at once after a stall. Older ones are dropped. */
export const INPUT_CREDIT = 6;

interface Controller {
  seat: number;
  commands: Commands;
  credit: number;
}

export class Feed {
  readonly #projection: Projection;
  readonly #camera: Camera;
  /** By seat. */
  readonly #controllers = new Map<number, Controller>();

  constructor(
    private readonly room: Room,
    private readonly wire: Wire,
    private readonly world: World,
    private readonly journal: Journal,
  ) {
    this.#projection = new Projection(wire, world);
    room.state = this.#projection.state;
    setPatchTime(room, msOf(world.tick));
    if (wire.reveal) shareViews(room);
    if (wire.input) acceptInputs(room, wire.input.Input, INPUT_CREDIT, wire.patchRate);
    // To nobody, or the first patch would repeat the whole state.
    room.broadcastPatch();
    this.#camera = filmRoom(room, this.#projection.viewOf(SPECTATOR));
    journal.open(this.#camera.opening);
  }

  connect(seat: number, team: number, client: Client): void {
    const { input } = this.wire;
    if (input && seat !== SPECTATOR)
      this.#controllers.set(seat, { seat, commands: commandsOf(client, input.command), credit: 0 });
    client.view = this.#projection.viewOf(team);
  }

  disconnect(seat: number): void {
    this.#controllers.delete(seat);
  }

  /** One tick's inputs. A seat earns one a tick, so sending faster gains nothing. The newest are for the ticks to come. */
  takeInputs(ticksToCome: number): Order[] {
    const orders: Order[] = [];
    for (const controller of this.#controllers.values()) {
      const { seat, commands } = controller;
      controller.credit = Math.min(controller.credit + 1, INPUT_CREDIT);
      for (; controller.credit > 0 && commands.size > ticksToCome; controller.credit--) {
        orders.push({ seat, command: commands.next()! });
      }
    }
    return orders;
  }

  /** After the server's own stall, what piled up would otherwise delay every later input. */
  restoreCredit(): void {
    for (const controller of this.#controllers.values()) controller.credit = INPUT_CREDIT;
  }

  publish(emitted: unknown[]): void {
    const events = this.wire.tells ? emitted.filter(this.wire.tells) : emitted;
    if (events.length > 0) this.room.broadcast("events", events);
    this.#projection.update();
    setPatchTime(this.room, msOf(this.world.tick));
    this.room.broadcastPatch();
    this.journal.saw(this.#camera.takePatch(), events);
  }
}
