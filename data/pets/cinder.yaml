pets:
  cinder:
    name: Cinder
    description: A hot-headed fox cub who sets things alight.
    starter: true
    look: { body: beast, crest: flame, colour: "#ff7a3d", accent: "#ffd166" }
    base: { magic: 120, physique: 50, agility: 14, luck: 10 }
    growth: { magic: 6, physique: 2, agility: 1, luck: 1.5 }
    skills: [ember, sparkFan, scorch, meteorShower]

artillery:
  skills:
    ember:
      name: Ember
      description: One honest fireball.
      icon: shot
      colour: "#ff7a3d"
      tree:
        - fire: { shell: ember }
    sparkFan:
      name: Spark Fan
      description: Three sparks in a fan.
      icon: fan
      colour: "#ffb03d"
      strength: 45
      damage: 55
      tree:
        - fire: { shell: spark, bullets: 3, spread: 3 }
    scorch:
      name: Scorch
      description: Sets everyone in the blast burning.
      icon: flame
      colour: "#ff5a3d"
      strength: 50
      cooldown: 1
      damage: 85
      tree:
        - fire: { shell: scorch }
    meteorShower:
      name: Meteor Shower
      description: Three waves of two meteors.
      icon: rain
      colour: "#ff3d5a"
      anger: 100
      damage: 45
      tree:
        - fire: { shell: ember, waves: 3, bullets: 2, spread: 2 }

  shells:
    ember: { look: ball, colour: "#ff7a3d" }
    spark: { look: spark, colour: "#ffd166", size: 6, blast: 42, crater: { radiusX: 18, radiusY: 14 } }
    scorch:
      look: ball
      colour: "#ff4a2d"
      onImpact:
        - buff: burning

  buffs:
    burning:
      name: Burning
      description: Is hurt before each turn.
      icon: flame
      colour: "#ff5a3d"
      debuff: true
      ends: { rounds: 2 }
      on:
        beforeTurn:
          - hurt: { percent: 25 }
