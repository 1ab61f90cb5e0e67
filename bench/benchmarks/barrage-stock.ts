// Full arenas with 500 bullets or more, against stock Colyseus.
import { sideBySide } from "../side-by-side.ts";

export default sideBySide({
  mode: "barrage",
  rooms: 12,
  seconds: 15,
  goals: {
    cpuAgainstStock: { atLeast: 2.5 },
    cpuAgainstFloor: { atMost: 1.7 },
    bytesAgainstStock: { atLeast: 50 },
    bytes: { atMost: 3400 },
  },
});
