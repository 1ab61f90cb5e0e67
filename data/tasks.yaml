# No task that pays exp is open before the first battle, so that battle always brings the first level.
tasks:
  firstShot:
    name: First Shot
    description: Play a battle to its end. Bots are always ready.
    kind: main
    steps: [{ goal: battle }]
    reward: { exp: 10, gold: 80, items: [{ item: apple, count: 2 }] }
  company:
    name: Good Company
    description: Hatch the eggs in your bag.
    kind: main
    after: [firstShot]
    steps: [{ goal: pets, count: 3 }]
    reward: { exp: 15, gold: 60, items: [{ item: primer, count: 3 }] }
  dressed:
    name: Dressed for It
    description: Buy a piece of gear in the shop, and wear it.
    kind: main
    after: [company]
    steps: [{ goal: gear }]
    reward: { exp: 20, gold: 80, items: [{ item: loanedSling, count: 1 }] }
  firstWin:
    name: Taste of Victory
    description: Win a battle, with two pets assisting your fighter.
    kind: main
    after: [dressed]
    steps: [{ goal: win }, { goal: assistants, count: 2 }]
    reward: { exp: 30, gold: 120, items: [{ item: potion, count: 3 }] }
  schooling:
    name: School Days
    description: A pet's IQ limits what training can add. Try both.
    kind: main
    after: [firstWin]
    steps: [{ goal: raiseIq }, { goal: train }]
    reward: { exp: 40, gold: 120, items: [{ item: primer, count: 5 }] }
  wellFed:
    name: Well Fed
    description: Fighting tires a pet, and an unhappy pet hits softly.
    kind: main
    after: [schooling]
    steps: [{ goal: battle, count: 3 }, { goal: feed }]
    reward: { exp: 50, gold: 150, items: [{ item: pippin, count: 2 }, { item: luckyCoin, count: 1 }] }
  kittedOut:
    name: Kitted Out
    description: Gear adds up. Fill four of your six slots.
    kind: main
    after: [wellFed]
    steps: [{ goal: gear, count: 4 }, { goal: level, count: 6 }]
    reward: { exp: 80, gold: 200, items: [{ item: egg, count: 1 }] }
  campaigner:
    name: Campaigner
    description: Items can turn a close battle.
    kind: main
    after: [kittedOut]
    steps: [{ goal: win, count: 5 }, { goal: useItem, count: 3 }]
    reward: { exp: 150, gold: 300, items: [{ item: whetstone, count: 2 }, { item: charm, count: 2 }] }
  brightSpark:
    name: Bright Spark
    description: From an IQ of 20 on, a lesson can fail.
    kind: main
    after: [campaigner]
    steps: [{ goal: iq, count: 25 }, { goal: level, count: 10 }]
    reward: { exp: 250, gold: 500, items: [{ item: gildedEgg, count: 1 }] }
  veteran:
    name: Veteran
    description: Keep winning, and dress from head to toe.
    kind: main
    after: [brightSpark]
    steps: [{ goal: win, count: 10 }, { goal: gear, count: 6 }]
    reward: { exp: 500, gold: 800, items: [{ item: luckyCoin, count: 2 }, { item: biscuit, count: 3 }] }
  growingUp:
    name: Growing Up
    description: Your fighter learns from every battle.
    kind: main
    after: [veteran]
    steps: [{ goal: petLevel, count: 18 }, { goal: train, count: 10 }]
    reward: { exp: 900, gold: 1200, items: [{ item: primer, count: 15 }] }
  champion:
    name: Champion
    description: They are starting to know your name.
    kind: main
    after: [growingUp]
    steps: [{ goal: win, count: 25 }, { goal: level, count: 22 }]
    reward: { exp: 1800, gold: 2000, items: [{ item: gildedEgg, count: 1 }] }
  firstStar:
    name: A Star Is Born
    description: At level 30 a pet stops growing until a merge gives it a star.
    kind: main
    after: [champion]
    steps: [{ goal: stars }]
    reward: { exp: 2500, gold: 2500, items: [{ item: marrow, count: 1 }] }
  gifted:
    name: Gifted
    description: Each star makes room for a talent.
    kind: main
    after: [firstStar]
    steps: [{ goal: talents }]
    reward: { exp: 3000, gold: 3000, items: [{ item: sunStone, count: 1 }] }

  haggler:
    name: Haggler
    description: The shop buys what you do not need, and sells it back if you regret it.
    kind: side
    level: 2
    steps: [{ goal: sell }]
    reward: { exp: 10, gold: 40 }
  driver:
    name: Driver
    description: Take a tank for a drive.
    kind: side
    level: 2
    steps: [{ goal: battle, count: 2, mode: tanks }]
    reward: { exp: 40, gold: 150 }
  ace:
    name: Ace
    description: Win in every kind of battle.
    kind: side
    level: 2
    after: [driver]
    steps: [{ goal: win, mode: artillery }, { goal: win, mode: tanks }]
    reward: { exp: 200, gold: 500, items: [{ item: egg, count: 1 }] }
  collector:
    name: Collector
    description: Every species fights in its own way.
    kind: side
    level: 5
    steps: [{ goal: pets, count: 6 }]
    reward: { exp: 200, gold: 300, items: [{ item: biscuit, count: 2 }] }
  menagerie:
    name: Menagerie
    description: Spare pets raise the odds of a merge.
    kind: side
    level: 5
    after: [collector]
    steps: [{ goal: pets, count: 12 }]
    reward: { exp: 800, gold: 800, items: [{ item: gildedEgg, count: 1 }] }
  scholar:
    name: Scholar
    description: Patience, and a great many books.
    kind: side
    level: 12
    steps: [{ goal: iq, count: 45 }]
    reward: { exp: 1200, gold: 1500, items: [{ item: primer, count: 20 }] }
  comingOfAge:
    name: Coming of Age
    description: All that a first merge takes is waiting for you.
    kind: side
    steps: [{ goal: petLevel, count: 30 }]
    reward: { gold: 500, items: [{ item: starStone, count: 1 }, { item: egg, count: 1 }] }

  dailyBattles:
    name: Morning Drill
    description: Win or lose, it all counts.
    kind: daily
    level: 2
    steps: [{ goal: battle, count: 3 }]
    reward: { exp: 40, gold: 100, items: [{ item: primer, count: 2 }] }
  dailyWins:
    name: Daily Laurels
    description: Bots count too.
    kind: daily
    level: 3
    steps: [{ goal: win, count: 3 }]
    reward: { exp: 80, gold: 150, items: [{ item: biscuit, count: 1 }] }
  dailyCare:
    name: Tender Care
    description: Spend a moment on your pets.
    kind: daily
    level: 3
    steps: [{ goal: feed }, { goal: train }]
    reward: { exp: 30, gold: 60, items: [{ item: pippin, count: 1 }] }
  dailyAll:
    name: A Full Day
    description: Finish today's other tasks, and then play two more battles.
    kind: daily
    level: 3
    after: [dailyBattles, dailyWins, dailyCare]
    steps: [{ goal: battle, count: 2 }]
    reward: { exp: 150, gold: 200, items: [{ item: egg, count: 1 }] }
