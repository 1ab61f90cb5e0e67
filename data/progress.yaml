progress:
  levels:
    [
      1,
      24,
      40,
      50,
      65,
      85,
      105,
      130,
      160,
      200,
      240,
      290,
      345,
      410,
      480,
      560,
      650,
      750,
      860,
      980,
      1115,
      1260,
      1415,
      1590,
      1775,
      1975,
      2185,
      2415,
      2665,
      2925,
      3205,
      3500,
      3820,
      4155,
      4505,
      4880,
      5275,
      5690,
      6130,
      6590,
      7070,
      7575,
      8105,
      8660,
      9240,
      9845,
      10475,
      11135,
      11820,
      12530,
      13275,
      14045,
      14845,
      15675,
      16535,
      17425,
      18350,
      19305,
      20295,
      21315,
      22370,
      23460,
      24590,
      25750,
      26945,
      28180,
      29455,
      30765,
      32110,
      33500,
      34925,
      36390,
      37900,
      39450,
      41040,
      42675,
      44350,
      46070,
      47835,
      49640,
      51495,
      53395,
      55340,
      57335,
      59375,
      61460,
      63600,
      65785,
      68020,
    ]
  # Players and pets grow by 2% of their base a level, so a duel at equal level plays alike at every level.
  # Luck grows by 20%, in step with the target's resistance to crits.
  player:
    base: { hp: 550, atk: 130, def: 15, crit: 1, critDamage: 50 }
    growth: { hp: 11, atk: 2.6, def: 0.3 }
  start:
    gold: 100
    items:
      - { item: potion, count: 3 }
      - { item: mint, count: 1 }
      - { item: pepper, count: 1 }
      - { item: egg, count: 2 }
      - { item: apple, count: 2 }
  care:
    qualities:
      - { name: Common, colour: "#8d99ae", percent: 100, iq: 10, mergeOdds: 0 }
      - { name: Fine, colour: "#2fa866", percent: 105, iq: 15, mergeOdds: 4 }
      - { name: Rare, colour: "#2f7fe0", percent: 110, iq: 20, mergeOdds: 10 }
      - { name: Epic, colour: "#a24de0", percent: 118, iq: 30, mergeOdds: 20 }
    happiness: { start: 120, least: 50, most: 150, perBattle: 2 }
    iq:
      - { odds: 100, items: 1 }
      - { odds: 100, items: 1 }
      - { odds: 80, items: 1 }
      - { odds: 70, items: 2 }
      - { odds: 60, items: 2 }
      - { odds: 50, items: 3 }
      - { odds: 40, items: 3 }
      - { odds: 30, items: 4 }
      - { odds: 20, items: 4 }
      - { odds: 10, items: 5 }
    training:
      gold: 10
      goldPerLevel: 2
      attributes:
        magic: { down: 3, up: 6, perIq: 1.5 }
        physique: { down: 2, up: 3, perIq: 0.6 }
        agility: { down: 2, up: 3, perIq: 0.4 }
        luck: { down: 1, up: 1, perIq: 0.2 }
    merging: { odds: [90, 60, 35], perExtraPet: 6, perLevel: 0.25, starPercent: 5 }
  auction: { raisePercent: 5, feePercent: 5, mostCalls: 10 }
  rewards:
    lossPercent: 20
    teamPercent: 110
    botPercent: 50
    repeatPercents: [100, 80, 60, 40, 25, 10]
    goldPerExp: 2
    drops:
      - { item: potion, percent: 80 }
      - { item: mint, percent: 25 }
      - { item: pepper, percent: 25 }
      - { item: whetstone, percent: 25 }
      - { item: charm, percent: 25 }
      - { item: egg, percent: 15 }
      - { item: apple, percent: 40 }
      - { item: primer, percent: 30 }
      - { item: biscuit, percent: 10 }
      - { item: gildedEgg, percent: 1.5 }
      - { item: starStone, percent: 1 }
      - { item: cloverRing, percent: 2 }
      - { item: cometSling, percent: 0.5 }
      - { item: moonAmulet, percent: 0.5 }
