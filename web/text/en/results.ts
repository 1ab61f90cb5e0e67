export const results = {
  outcomes: { win: "Victory!", loss: "Defeat", draw: "Draw" },
  player: "Player",
  quit: "gave up",
  gain: (amount: number) => `+${amount}`,
  levelUp: (level: number) => `You reached level ${level}!`,
  petLevelUp: (name: string, level: number) => `${name} reached level ${level}!`,
  back: "Back to the room",
  saved: "Saved",
  ended: "The battle ended",
  calledOff: "The battle was called off",
  missed: "It ended while you were away. What you won has been paid.",
};
