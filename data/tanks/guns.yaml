tanks:
  skills:
    cannon:
      name: Cannon
      cooldown: 500
      tree:
        - fire: { shell: standard }
    popgun:
      name: Popgun
      cooldown: 1200
      tree:
        - fire: { shell: slow }
    rifle:
      name: Rifle
      cooldown: 2000
      tree:
        - fire: { shell: swift }
        - wait: 20 # The recoil holds it in place.
    chiller:
      name: Chiller
      cooldown: 1500
      tree:
        - fire: { shell: frost }

  shells:
    standard: { speed: 12, range: 400, blast: 35 }
    slow: { colour: "#ff8a5c", speed: 8 }
    swift: { colour: "#e3a6ff", speed: 18 }
    frost:
      colour: "#aef4ff"
      harmless: true
      blast: 50
      onImpact:
        - buff: chilled

  buffs:
    cover:
      name: Cover
      description: Cannot be destroyed just after entering the field.
      icon: shield
      colour: "#9fe3ff"
      immune: true
      percent: { damageTaken: -100 }
      ends: { ms: 2000 }
    armour:
      name: Armour
      description: Stops one shell.
      icon: shield
      colour: "#ffd93d"
      percent: { damageTaken: -100 }
      on: { hit: [] }
      ends: { triggers: 1 }
    chilled:
      name: Chilled
      description: Drives at half speed.
      icon: snow
      colour: "#aef4ff"
      debuff: true
      percent: { speed: -50 }
      ends: { ms: 3000 }
