export const battle = {
  field: "The battlefield",
  help: "Controls",
  surrender: "Surrender",
  surrenderTitle: "Give up this battle?",
  surrenderWarning: "It counts as a loss, and pays nothing.",
  leave: "Leave the battle",
  save: "Save and leave",
  restarted: "The server restarted",
  awaitingPlayers: "Waiting for the players to come back…",
  resumesIn: "The battle goes on in",

  loss: (amount: number) => `−${amount}`,
  gain: (amount: number) => `+${amount}`,
};
