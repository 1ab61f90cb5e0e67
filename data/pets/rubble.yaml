pets:
  rubble:
    name: Rubble
    description: A stubborn mole who aims at the ground under your feet.
    look: { body: beast, crest: cap, colour: "#8d6748", accent: "#f2c14e" }
    base: { magic: 190, physique: 105, agility: 10, luck: 5, def: 10 }
    growth: { magic: 3.8, physique: 2.1, agility: 0.2, luck: 1, def: 0.2 }
    skills: [clod, auger, grudge, quake]

artillery:
  skills:
    clod:
      name: Clod
      description: 100% damage, and a big crater.
      icon: shot
      colour: "#8d6748"
      tree:
        - fire: { shell: clod }
    auger:
      name: Auger
      description: Hits for 90%, then bores straight down three times for 30% each.
      icon: drill
      colour: "#b9c2cc"
      strength: 50
      cooldown: 1
      tree:
        - fire: { shell: auger }
    grudge:
      name: Grudge
      description: A clod for 90%, and you gain Stoneskin. Below half health, two clods.
      icon: gem
      colour: "#a39382"
      strength: 55
      cooldown: 2
      damage: 90
      tree:
        - buff: stoneskin
        - if:
            test:
              checkAttr: { attr: healthPercent, op: "<", value: 50 }
            then:
              - fire: { shell: clod, waves: 2 }
            else:
              - fire: { shell: clod }
    quake:
      name: Quake
      description: Three tremors shake every enemy for 60% each and crumble their footing. It never misses.
      icon: burst
      colour: "#f2c14e"
      target: enemies
      anger: 100
      damage: 60
      tree:
        - repeat:
            times: 3
            do:
              - hurt: { percent: 100 }
              - dig: { at: targets, radiusX: 50, radiusY: 18 }
              - delay: 450

  shells:
    clod: { look: rock, colour: "#8d6748", size: 12, crater: { radiusX: 44, radiusY: 36 } }
    auger:
      look: drill
      colour: "#b9c2cc"
      damage: 90
      onImpact:
        - fire: { shell: augerBit, angle: 270, power: 15, waves: 3, gap: 250 }
    augerBit: { look: drill, colour: "#b9c2cc", damage: 30, crater: { radiusX: 30, radiusY: 30 } }

  buffs:
    stoneskin:
      name: Stoneskin
      description: Has 50% more defence for three turns.
      icon: gem
      colour: "#a39382"
      percent: { def: 50 }
      ends: { rounds: 3 }
