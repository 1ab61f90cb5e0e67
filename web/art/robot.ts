import { drawing, INK, line, mirrored, oval, patch, shape } from "./svg.ts";

const TIN = "#c3cde0";

/** Stands for a bot in a room, where its pet is not yet drawn by lot. */
export const ROBOT = drawing(
  120,
  120,
  3.5,
  line("M60 44V28", 4) +
    shape(oval(60, 23, 7), "#ff6b4a") +
    mirrored(60, shape(oval(44, 109, 11, 6), "#8793b0") + shape(oval(22, 76, 8, 12), "#8793b0")) +
    shape("M42 43h36q19 0 19 19v27q0 19-19 19H42q-19 0-19-19V62q0-19 19-19Z", TIN) +
    patch("M44 55h32q11 0 11 11v12q0 11-11 11H44q-11 0-11-11V66q0-11 11-11Z", INK) +
    line("M48 66v7M72 66v7", 7, "#7ff0c4") +
    line("M55 80q5 4 10 0", 2.5, "#7ff0c4") +
    line("M51 98h.1M60 98h.1M69 98h.1", 4),
);
