// An action of one's own. Hand this file to any command with --modes; docs/actions.md explains it.
import { shippedModes } from "salvo-server";
import { defineEffect, hurt, targetsOf, z } from "salvo-server/sim";

const reap = defineEffect({
  name: "reap",
  shape: () =>
    z.strictObject({ percent: z.int().min(1).max(100) }).describe("Hurts for a share of the health already lost"),
  apply({ percent }, scene) {
    for (const target of targetsOf(scene)) {
      const lost = target.attributes.hp - target.health;
      hurt(scene.stage, scene.board, target, { amount: Math.floor((lost * percent) / 100) });
    }
  },
});

export default shippedModes({ actions: [reap] });
