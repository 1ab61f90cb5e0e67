# What pets hatch from, eat and learn. The odds and costs of raising them stand in progress.yaml.
items:
  egg:
    name: Speckled Egg
    description: Hatches a pet, and prefers one that you do not have.
    icon: egg
    colour: "#f4e3b8"
    sells: 40
    hatches: &everyone [cinder, sprig, brine, rubble, jolt, vesper, wisp, murk]
    qualities: [70, 24, 5, 1]
  gildedEgg:
    name: Gilded Egg
    description: Hatches a pet that is Fine or better.
    icon: egg
    colour: "#ffc93d"
    sells: 300
    hatches: *everyone
    qualities: [0, 55, 35, 10]
  apple:
    name: Crisp Apple
    description: A snack that cheers a pet up.
    icon: fruit
    colour: "#ff5a5a"
    sells: 2
    food: { happy: 10 }
  pippin:
    name: Golden Pippin
    description: A feast for a tired pet.
    icon: fruit
    colour: "#f2c94c"
    sells: 8
    food: { happy: 50 }
  biscuit:
    name: Growth Biscuit
    description: Helps a young pet catch up.
    icon: bone
    colour: "#e8b877"
    sells: 25
    food: { happy: 5, exp: 100 }
  marrow:
    name: Giant Marrowbone
    description: A whole week of growing, in one sitting.
    icon: bone
    colour: "#fff3d6"
    sells: 250
    food: { happy: 20, exp: 1200 }
  primer:
    name: Picture Book
    description: Pays for a try at raising a pet's IQ.
    icon: book
    colour: "#5aa9ff"
    sells: 6
    teaches: true
  starStone:
    name: Star Stone
    description: Used up in a merge, which gives a pet a star.
    icon: gem
    colour: "#ffd93d"
    sells: 400
    stone: {}
  sunStone:
    name: Sun Stone
    description: A stone for merging that adds 15% to the odds.
    icon: gem
    colour: "#ff8a3d"
    sells: 1200
    stone: { odds: 15 }

talents:
  might: { name: Might, description: 6% more attack., icon: sword, colour: "#ff7a3d", gold: 2000, percent: { atk: 6 } }
  vigour: { name: Vigour, description: 7% more health., icon: heart, colour: "#ff6b8b", gold: 2000, percent: { hp: 7 } }
  hide: { name: Thick Hide, description: 6 more defence., icon: shield, colour: "#9fe3ff", gold: 1500, add: { def: 6 } }
  fortune:
    { name: Fortune, description: 40% more luck., icon: star, colour: "#7ff0c4", gold: 1500, percent: { luck: 40 } }
  savage:
    name: Savage
    description: Crits deal 90% extra instead of 50%.
    icon: fang
    colour: "#c77dff"
    gold: 2000
    add: { critDamage: 40 }
  secondWind:
    name: Second Wind
    description: A 6% chance of an extra turn, once a round.
    icon: wing
    colour: "#ffd93d"
    gold: 3000
    add: { extraTurn: 6 }
