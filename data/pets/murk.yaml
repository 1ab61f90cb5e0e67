pets:
  murk:
    name: Murk
    description: A patient bog slug. You will feel it later.
    look: { body: blob, crest: antennae, colour: "#d14fb4", accent: "#c6f24e" }
    base: { magic: 220, physique: 120, agility: 40, luck: 10 }
    growth: { magic: 4.4, physique: 2.4, agility: 0.8, luck: 2 }
    skills: [spit, venom, corrode, miasma]

artillery:
  skills:
    spit:
      name: Spit
      description: 85% damage, and another 35% to the nearest one hit if they are Poisoned or Plagued.
      icon: drop
      colour: "#d14fb4"
      tree:
        - fire: { shell: spit }
    venom:
      name: Venom
      description: 100% damage, and everyone in the blast is Poisoned.
      icon: skull
      colour: "#9bd62f"
      strength: 45
      cooldown: 2
      tree:
        - fire: { shell: venom }
    corrode:
      name: Corrode
      description: 120% damage. Everyone in the blast loses their buffs and is Corroded.
      icon: flask
      colour: "#e8f24e"
      strength: 45
      cooldown: 2
      damage: 120
      tree:
        - fire: { shell: acid }
    miasma:
      name: Miasma
      description: A vast cloud for 100% damage that digs nothing. Enemies in it are Plagued.
      icon: spiral
      colour: "#8a2f9e"
      anger: 100
      tree:
        - fire: { shell: miasma }

  shells:
    spit:
      look: ball
      colour: "#d14fb4"
      damage: 85
      onImpact:
        - pickTarget: { from: hit, max: 1 }
        - if:
            test:
              or:
                - hasBuff: { of: target, buff: poisoned }
                - hasBuff: { of: target, buff: plagued }
            then:
              - hurt: { percent: 35 }
    venom:
      look: bubble
      colour: "#9bd62f"
      blast: 40
      crater: { radiusX: 18, radiusY: 12 }
      onImpact:
        - buff: poisoned
    acid:
      look: ball
      colour: "#e8f24e"
      blast: 40
      crater: { radiusX: 20, radiusY: 30 }
      onImpact:
        - dispel: { what: buffs }
        - buff: corroded
    miasma:
      look: bubble
      colour: "#8a2f9e"
      size: 16
      blast: 100
      crater: { radiusX: 0, radiusY: 0 }
      onImpact:
        - pickTarget: { from: hit, side: enemies }
        - buff: plagued

  buffs:
    # The two poisons share a category, so the stronger replaces the weaker and they never add up.
    poisoned:
      name: Poisoned
      description: Takes 25% of a shot's damage after each of three turns.
      icon: skull
      colour: "#9bd62f"
      debuff: true
      category: poison
      ends: { rounds: 3 }
      on:
        afterTurn:
          - hurt: { percent: 25 }
    plagued:
      name: Plagued
      description: Takes 70% of a shot's damage after each of three turns.
      icon: skull
      colour: "#8a2f9e"
      debuff: true
      category: poison
      priority: 1
      ends: { rounds: 3 }
      on:
        afterTurn:
          - hurt: { percent: 70 }
    corroded:
      name: Corroded
      description: Takes 20% more damage for three turns.
      icon: flask
      colour: "#e8f24e"
      debuff: true
      percent: { damageTaken: 20 }
      ends: { rounds: 3 }
