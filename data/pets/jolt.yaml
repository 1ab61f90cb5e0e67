pets:
  jolt:
    name: Jolt
    description: A jittery storm chick who always goes first, and sometimes twice.
    look: { body: bird, crest: bolt, colour: "#ffd93d", accent: "#4a5bd4" }
    base: { magic: 200, physique: 90, agility: 80, luck: 15 }
    growth: { magic: 4, physique: 1.8, agility: 1.6, luck: 3 }
    skills: [zap, tailwind, thunderclap, skybolt]

artillery:
  skills:
    zap:
      name: Zap
      description: 125% damage in a small blast. It rewards good aim.
      icon: bolt
      colour: "#ffd93d"
      damage: 125
      tree:
        - fire: { shell: zap }
    tailwind:
      name: Tailwind
      description: A feather for 45%, then you take another turn.
      icon: wing
      colour: "#9fe8e0"
      strength: 70
      cooldown: 3
      damage: 45
      tree:
        - buff: hasted
        - fire: { shell: feather }
    thunderclap:
      name: Thunderclap
      description: 100% damage, with a 40% chance to stun everyone in the blast.
      icon: star
      colour: "#ffb703"
      strength: 55
      cooldown: 2
      tree:
        - fire: { shell: thunderclap }
    skybolt:
      name: Skybolt
      description: Lightning falls on the weakest enemy for 170%. Only a roof keeps it off.
      icon: bolt
      colour: "#7b8cff"
      target: enemies
      anger: 100
      damage: 170
      tree:
        - pickTarget: { from: enemies, max: 1, prefer: weakest }
        - delay: 400
        - fire: { shell: lightning, from: targets, above: 500, angle: 270, power: 100 }

  shells:
    zap: { look: spark, colour: "#ffd93d", size: 6, blast: 38, crater: { radiusX: 18, radiusY: 16 } }
    feather: { look: shard, colour: "#9fe8e0", crater: { radiusX: 14, radiusY: 10 } }
    thunderclap:
      look: star
      colour: "#ffb703"
      onImpact:
        - if:
            test: { random: 40 }
            then:
              - buff: stunned
    lightning: { look: shard, colour: "#dfe4ff", size: 14, blast: 40, crater: { radiusX: 18, radiusY: 28 } }

  buffs:
    hasted:
      name: Hasted
      description: Takes an extra turn, and walks 50% faster in it.
      icon: wing
      colour: "#9fe8e0"
      add: { extraTurn: 100 }
      percent: { speed: 50 }
      ends: { rounds: 1 }
