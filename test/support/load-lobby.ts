// A load scenario with no battles, whose bots lose their connections on purpose, and whose audit finds a fault.
export default {
  partySize: 1,
  async play([bot]) {
    const { lobby } = bot.session;
    const { fightingPet } = await bot.timed(lobby.request("profile"));
    bot.drop(lobby);
    await bot.session.change("choosePet", { pet: fightingPet });
    bot.tally.count("changes");
  },
  audit: async (_admin, bots) => [`${bots.length} balances are off`],
};
