pets:
  brine:
    name: Brine
    description: A calm sea turtle who wears foes down, wave after wave.
    starter: true
    look: { body: shell, crest: fin, colour: "#3da5f5", accent: "#c9f3ff" }
    base: { magic: 230, physique: 110, agility: 20, luck: 10, def: 5 }
    growth: { magic: 4.6, physique: 2.2, agility: 0.4, luck: 2, def: 0.1 }
    skills: [splash, ripples, bubbleWrap, springTide]

artillery:
  skills:
    splash:
      name: Splash
      description: 85% damage in a wide, forgiving blast.
      icon: drop
      colour: "#3da5f5"
      damage: 85
      tree:
        - fire: { shell: splash }
    ripples:
      name: Ripples
      description: Three drops down the same path, for 45% each.
      icon: waves
      colour: "#5fd0f5"
      strength: 45
      damage: 45
      tree:
        - fire: { shell: droplet, waves: 3 }
    bubbleWrap:
      name: Bubble Wrap
      description: Shields your team for a turn, and splashes for 100%.
      icon: shield
      colour: "#9fe3ff"
      strength: 50
      cooldown: 2
      tree:
        - pickTarget: { from: allies }
        - buff: shielded
        - fire: { shell: splash }
    springTide:
      name: Spring Tide
      description: Three waves of three breakers, for 25% each. Whoever they hit is Soaked.
      icon: waves
      colour: "#2a6df5"
      anger: 100
      damage: 25
      tree:
        - fire: { shell: breaker, waves: 3, bullets: 3, spread: 3 }

  shells:
    splash: { look: bubble, colour: "#3da5f5", size: 12, blast: 72, crater: { radiusX: 34, radiusY: 14 } }
    droplet: { look: bubble, colour: "#5fd0f5", blast: 62, crater: { radiusX: 20, radiusY: 12 } }
    breaker:
      look: bubble
      colour: "#2a6df5"
      blast: 70
      crater: { radiusX: 22, radiusY: 9 }
      onImpact:
        - buff: soaked

  buffs:
    soaked:
      name: Soaked
      description: Walks at half speed and deals 15% less damage for two turns.
      icon: drop
      colour: "#2a6df5"
      debuff: true
      percent: { speed: -50, damageDealt: -15 }
      ends: { rounds: 2 }
