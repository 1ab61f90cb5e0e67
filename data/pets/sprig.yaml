pets:
  sprig:
    name: Sprig
    description: A cheerful seedling who outlasts everyone, and is prickly when poked.
    starter: true
    look: { body: blob, crest: leaf, colour: "#6fcf57", accent: "#f7f3a1" }
    base: { magic: 200, physique: 110, agility: 30, luck: 10 }
    growth: { magic: 4, physique: 2.2, agility: 0.6, luck: 2 }
    skills: [pip, bramble, bloom, seedburst]

artillery:
  skills:
    pip:
      name: Bouncing Pip
      description: Bursts for 55%, hops, and bursts for 55% again.
      icon: shot
      colour: "#6fcf57"
      damage: 55
      tree:
        - fire: { shell: pip }
    bramble:
      name: Bramble
      description: A burr for 100% damage, and you grow Thorns.
      icon: leaf
      colour: "#3f9d4a"
      strength: 45
      cooldown: 2
      tree:
        - buff: thorns
        - fire: { shell: burr }
    bloom:
      name: Bloom
      description: Your team is cured of debuffs, heals 10% and starts Mending.
      icon: heart
      colour: "#ff9ec4"
      target: allies
      strength: 55
      cooldown: 3
      botWhen:
        checkAttr: { of: target, attr: healthPercent, op: "<", value: 65 }
      tree:
        - dispel: { what: debuffs }
        - heal: { percent: 10 }
        - buff: mending
    seedburst:
      name: Seedburst
      description: A pod for 100% damage scatters seven seeds for 40% each.
      icon: burst
      colour: "#b6e35a"
      anger: 100
      tree:
        - fire: { shell: pod }

  shells:
    pip:
      look: seed
      colour: "#6fcf57"
      blast: 45
      crater: { radiusX: 18, radiusY: 12 }
      onImpact:
        - fire: { shell: pipHop, angle: 90, power: 14 }
    pipHop: { look: seed, colour: "#6fcf57", blast: 45, crater: { radiusX: 18, radiusY: 12 } }
    burr: { look: spark, colour: "#3f9d4a" }
    pod:
      look: seed
      colour: "#b6e35a"
      size: 14
      onImpact:
        - fire: { shell: seed, above: 20, angle: 90, power: 20, bullets: 7, spread: 6 }
    seed: { look: seed, colour: "#f7f3a1", size: 6, damage: 40, blast: 45, crater: { radiusX: 14, radiusY: 10 } }

  buffs:
    thorns:
      name: Thorns
      description: Pays back 30% of a shot's damage for each of the next three hits. Lasts two turns.
      icon: leaf
      colour: "#3f9d4a"
      ends: { triggers: 3, rounds: 2 }
      on:
        hit:
          - pickTarget: { from: hit, side: enemies }
          - hurt: { percent: 30 }
    mending:
      name: Mending
      description: Heals 4% before each of two turns.
      icon: heart
      colour: "#ff9ec4"
      ends: { rounds: 2 }
      on:
        beforeTurn:
          - heal: { percent: 4 }
