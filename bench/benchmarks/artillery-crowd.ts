// 2,000 duels in one process, against stock Colyseus. Their players take 100 s to arrive, so there is one round.
import { sideBySide } from "../side-by-side.ts";

export default sideBySide({
  mode: "artillery",
  rooms: 2000,
  rounds: 1,
  seconds: 30,
  goals: { cpuAgainstStock: { atLeast: 2 }, latency: { atMost: 50 } },
});
