# A pet with everything that only it uses. To make your own, copy this file and change every id.
pets:
  cinder:
    name: Cinder
    description: A hot-headed fox cub who sets things alight.
    starter: true
    look: { body: beast, crest: flame, colour: "#ff7a3d", accent: "#ffd166" }
    base: { magic: 220, physique: 100, agility: 60, luck: 10 }
    growth: { magic: 4.4, physique: 2, agility: 1.2, luck: 2 }
    skills: [ember, sparkFan, scorch, meteorShower]

artillery:
  skills:
    ember:
      name: Ember
      description: One honest fireball, for 100% damage.
      icon: shot
      colour: "#ff7a3d"
      tree:
        - fire: { shell: ember }
    sparkFan:
      name: Spark Fan
      description: Three sparks in a fan, for 50% each.
      icon: fan
      colour: "#ffb03d"
      strength: 45
      damage: 50
      tree:
        - fire: { shell: spark, bullets: 3, spread: 3 }
    scorch:
      name: Scorch
      description: 90% damage, and everyone in the blast burns for two turns.
      icon: flame
      colour: "#ff5a3d"
      strength: 50
      cooldown: 1
      damage: 90
      tree:
        - fire: { shell: scorch }
    meteorShower:
      name: Meteor Shower
      description: Six meteors fall where the flare lands, for 45% each.
      icon: rain
      colour: "#ff3d5a"
      anger: 100
      damage: 45
      tree:
        - fire: { shell: flare }

  shells:
    ember: { look: ball, colour: "#ff7a3d" }
    spark: { look: spark, colour: "#ffd166", size: 6, blast: 56, crater: { radiusX: 18, radiusY: 14 } }
    scorch:
      look: ball
      colour: "#ff4a2d"
      onImpact:
        - buff: burning
    flare:
      look: star
      colour: "#ff3d5a"
      damage: 0
      crater: { radiusX: 0, radiusY: 0 }
      onImpact:
        # An angle of 270 is straight down.
        - fire: { shell: meteor, above: 450, angle: 270, power: 35, waves: 2, bullets: 3, spread: 5 }
    meteor: { look: rock, colour: "#ff5a3d", size: 12, blast: 70, crater: { radiusX: 22, radiusY: 14 } }

  buffs:
    burning:
      name: Burning
      description: Takes 30% of a shot's damage before each of two turns.
      icon: flame
      colour: "#ff5a3d"
      debuff: true
      ends: { rounds: 2 }
      on:
        beforeTurn:
          - hurt: { percent: 30 }
