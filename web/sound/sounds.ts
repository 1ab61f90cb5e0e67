// Every sound of the game, as a few notes each. Nothing is fetched.

export interface Note {
  /** `noise` is filtered to below the pitch. */
  wave: OscillatorType | "noise";
  /** In Hz, at its start and at its end. */
  from: number;
  to: number;
  seconds: number;
  volume: number;
  after?: number;
}

/** By semitones above middle C. */
function tune(steps: number[], beat: number, volume = 0.2): Note[] {
  return steps.map((step, index) => {
    const pitch = 261.63 * 2 ** (step / 12);
    const seconds = beat * (index === steps.length - 1 ? 4 : 1.8);
    return { wave: "triangle", from: pitch, to: pitch, seconds, volume, after: index * beat };
  });
}

export const SOUNDS = {
  click: [{ wave: "triangle", from: 620, to: 440, seconds: 0.05, volume: 0.1 }],
  good: tune([19, 24], 0.07, 0.14),
  refused: tune([-3, -6], 0.08),
  turn: tune([7, 12, 16], 0.08),
  shot: [
    { wave: "sine", from: 320, to: 70, seconds: 0.2, volume: 0.35 },
    { wave: "noise", from: 3200, to: 500, seconds: 0.12, volume: 0.2 },
  ],
  volley: [{ wave: "square", from: 1100, to: 320, seconds: 0.11, volume: 0.05 }],
  blast: [
    { wave: "noise", from: 1800, to: 90, seconds: 0.65, volume: 0.6 },
    { wave: "sine", from: 120, to: 35, seconds: 0.4, volume: 0.4 },
  ],
  hurt: [{ wave: "square", from: 420, to: 150, seconds: 0.16, volume: 0.07, after: 0.05 }],
  sparkle: tune([16, 19, 24, 28], 0.045, 0.12),
  splash: [
    { wave: "sine", from: 180, to: 720, seconds: 0.14, volume: 0.25 },
    { wave: "noise", from: 5000, to: 700, seconds: 0.6, volume: 0.22, after: 0.06 },
  ],
  win: tune([0, 4, 7, 12, 7, 12], 0.13),
  draw: tune([7, 5, 7], 0.16),
  loss: tune([7, 3, 2, 0], 0.2),
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof SOUNDS;
