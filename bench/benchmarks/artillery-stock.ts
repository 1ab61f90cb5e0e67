// Duels at a human pace, against stock Colyseus.
import { sideBySide } from "../side-by-side.ts";

export default sideBySide({
  mode: "artillery",
  rooms: 300,
  seconds: 15,
  goals: { cpuAgainstStock: { atLeast: 2 }, latency: { atMost: 50 } },
});
