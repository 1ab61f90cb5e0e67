// What the sockets alone cost: 30 inputs and 20 patches a second for each client, and no game.
import { Room } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { Controls, TICK_RATE } from "./controls.ts";

const FloorState = schema({ tick: t.uint16().default(0) }, "FloorState");

export class FloorRoom extends Room {
  override state = new FloorState();
  override inputs = this.defineInput(Controls);

  override onCreate(): void {
    this.setFixedTimestep(() => {
      for (const { sessionId } of this.clients) this.inputs.get(sessionId).drain();
      this.state.tick = (this.state.tick + 1) % 65_536;
    }, TICK_RATE);
  }
}
