// What tug of war says over the network. Hand this file to any command with --modes; docs/modes.md explains it.
import { exchange, schema, shippedModes, t } from "salvo-server";
import { z } from "salvo-server/sim";
import { tug } from "./rules.js";

const tugWire = {
  mode: tug,
  State: schema({ rope: t.int16(), goal: t.uint16(), deadline: t.uint32() }, "TugState"),
  commands: { move: exchange("Makes a move.", { skill: z.string().max(32) }) },
  refusals: { stumbling: "You are still getting up." },
  patchRate: 15,
  project({ rope, goal, deadline }, state) {
    state.assign({ rope, goal, deadline });
  },
};

export default [...shippedModes(), tugWire];
