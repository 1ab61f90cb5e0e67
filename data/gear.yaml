# Defence is subtracted from attack, so keep it small: a new pet must still hurt the best-dressed player.
items:
  twigSling:
    name: Twig Sling
    icon: sling
    colour: "#c99a5b"
    sells: 20
    gear: { slot: weapon, level: 1, adds: { atk: 6 } }
  strawHat:
    name: Straw Hat
    icon: hat
    colour: "#f2d479"
    sells: 15
    gear: { slot: hat, level: 1, adds: { hp: 30 } }
  paddedVest:
    name: Padded Vest
    icon: armour
    colour: "#8fbf7f"
    sells: 30
    gear: { slot: armour, level: 2, adds: { hp: 20, def: 2 } }
  sandals:
    name: Sandals
    icon: boot
    colour: "#d9a566"
    sells: 15
    gear: { slot: boots, level: 2, adds: { agility: 10 } }
  glassRing:
    name: Glass Ring
    icon: ring
    colour: "#9fe3ff"
    sells: 35
    gear: { slot: ring, level: 4, adds: { luck: 4 } }
  shellAmulet:
    name: Shell Amulet
    icon: amulet
    colour: "#ffb3c7"
    sells: 40
    gear: { slot: amulet, level: 5, adds: { magic: 25 } }
  ironSling:
    name: Iron Sling
    icon: sling
    colour: "#9aa7b8"
    sells: 150
    gear: { slot: weapon, level: 10, adds: { atk: 14 } }
  feltHat:
    name: Felt Hat
    icon: hat
    colour: "#7f8cd9"
    sells: 112
    gear: { slot: hat, level: 10, adds: { hp: 70, def: 1 } }
  chainVest:
    name: Chain Vest
    icon: armour
    colour: "#aab6c6"
    sells: 187
    gear: { slot: armour, level: 12, adds: { hp: 50, def: 5 } }
  trailBoots:
    name: Trail Boots
    icon: boot
    colour: "#8a6240"
    sells: 112
    gear: { slot: boots, level: 12, adds: { hp: 20, agility: 22 } }
  amberRing:
    name: Amber Ring
    icon: ring
    colour: "#ffab3d"
    sells: 225
    gear: { slot: ring, level: 15, adds: { luck: 12 } }
  tideAmulet:
    name: Tide Amulet
    icon: amulet
    colour: "#3dc7d9"
    sells: 250
    gear: { slot: amulet, level: 16, adds: { magic: 60 } }
  stormSling:
    name: Storm Sling
    icon: sling
    colour: "#6f7dff"
    sells: 750
    gear: { slot: weapon, level: 24, adds: { atk: 26 } }
  plumedHelm:
    name: Plumed Helm
    icon: hat
    colour: "#e0564d"
    sells: 600
    gear: { slot: hat, level: 24, adds: { hp: 130, def: 3 } }
  scaleCoat:
    name: Scale Coat
    icon: armour
    colour: "#3fae8c"
    sells: 900
    gear: { slot: armour, level: 26, adds: { hp: 100, def: 9 } }
  cloudBoots:
    name: Cloud Boots
    icon: boot
    colour: "#e3f1ff"
    sells: 600
    gear: { slot: boots, level: 26, adds: { hp: 40, def: 2, agility: 40 } }
  rubyRing:
    name: Ruby Ring
    icon: ring
    colour: "#ff3d5a"
    sells: 1050
    gear: { slot: ring, level: 30, adds: { luck: 24, critDamage: 10 } }
  sunAmulet:
    name: Sun Amulet
    icon: amulet
    colour: "#ffc93d"
    sells: 1125
    gear: { slot: amulet, level: 30, adds: { magic: 110, physique: 8 } }

  # Only battles drop these, which gives the auction something to sell.
  cloverRing:
    name: Clover Ring
    description: No shop sells this.
    icon: ring
    colour: "#58d66d"
    sells: 150
    gear: { slot: ring, level: 6, adds: { luck: 8, critDamage: 10 } }
  cometSling:
    name: Comet Sling
    description: No shop sells this.
    icon: sling
    colour: "#c77dff"
    sells: 800
    gear: { slot: weapon, level: 18, adds: { atk: 24, luck: 8 } }
  moonAmulet:
    name: Moon Amulet
    description: No shop sells this.
    icon: amulet
    colour: "#d6d9ff"
    sells: 1000
    gear: { slot: amulet, level: 20, adds: { magic: 90, physique: 12 } }

  # Timed items.
  loanedSling:
    name: Loaned Sling
    description: Far too good for a beginner, and due back soon.
    icon: sling
    colour: "#ff8ad9"
    lastsMs: 3600000
    gear: { slot: weapon, adds: { atk: 16 } }
  luckyCoin:
    name: Lucky Coin
    description: Works from inside your bag.
    icon: coin
    colour: "#ffd93d"
    lastsMs: 1800000
    boost: 50
