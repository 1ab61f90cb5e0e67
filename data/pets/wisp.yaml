pets:
  wisp:
    name: Wisp
    description: The ghost of a very small king, never where you last aimed.
    look: { body: ghost, crest: crown, colour: "#e6f4f1", accent: "#35d0ba" }
    base: { magic: 220, physique: 100, agility: 50, luck: 15 }
    growth: { magic: 4.4, physique: 2, agility: 1, luck: 3 }
    skills: [flicker, blink, switcheroo, haunt]

artillery:
  skills:
    flicker:
      name: Flicker
      description: 85% damage. One time in four, a second light follows.
      icon: star
      colour: "#35d0ba"
      damage: 85
      tree:
        - fire: { shell: ghostLight }
        - if:
            test: { random: 25 }
            then:
              - delay: 350
              - fire: { shell: ghostLight }
    blink:
      name: Blink
      description: You appear where it lands, Veiled.
      icon: portal
      colour: "#7de8ff"
      target: ground
      strength: 35
      cooldown: 3
      botWhen:
        checkAttr: { attr: healthPercent, op: ">", value: 35 }
      tree:
        - fire: { shell: portal }
    switcheroo:
      name: Switcheroo
      description: 135% damage, and you change places with the nearest enemy hit. Dig your own grave first.
      icon: swap
      colour: "#c59bff"
      strength: 50
      cooldown: 1
      damage: 135
      tree:
        - fire: { shell: switcheroo }
    haunt:
      name: Haunt
      description: 100% damage in a wide blast, and enemies in it are Haunted.
      icon: clock
      colour: "#1fa896"
      anger: 100
      tree:
        - fire: { shell: haunt }

  shells:
    ghostLight: { look: star, colour: "#35d0ba", crater: { radiusX: 22, radiusY: 18 } }
    portal:
      look: bubble
      colour: "#7de8ff"
      damage: 0
      crater: { radiusX: 0, radiusY: 0 }
      onImpact:
        - teleport: caster
        - pickTarget: { from: self }
        - buff: veiled
    switcheroo:
      look: star
      colour: "#c59bff"
      crater: { radiusX: 0, radiusY: 0 }
      onImpact:
        - pickTarget: { from: hit, side: enemies, max: 1 }
        - swap: target
    haunt:
      look: bubble
      colour: "#1fa896"
      size: 14
      blast: 70
      onImpact:
        - pickTarget: { from: hit, side: enemies }
        - buff: haunted

  buffs:
    veiled:
      name: Veiled
      description: Takes half damage and deals double, until its next turn ends.
      icon: portal
      colour: "#7de8ff"
      category: guard
      priority: 1
      percent: { damageTaken: -50, damageDealt: 100 }
      ends: { rounds: 1 }
    haunted:
      name: Haunted
      description: Takes 130% of a shot's damage after its next turn, unless cured first.
      icon: clock
      colour: "#1fa896"
      debuff: true
      ends: { triggers: 1 }
      on:
        afterTurn:
          - hurt: { percent: 130 }
