// Twelve tanks on Salvo, on a stock Colyseus room and on an empty one.
import { sideBySide } from "../side-by-side.ts";

export default sideBySide({
  mode: "tanks",
  rooms: 12,
  seconds: 10,
  goals: { cpuAgainstStock: { atLeast: 2 }, bytes: { atMost: 1400 } },
});
