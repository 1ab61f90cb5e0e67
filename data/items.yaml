# A battle item casts a skill. A player may use one item a turn, and the turn goes on.
items:
  potion:
    name: Berry Potion
    description: Restores 15% of your health.
    icon: flask
    colour: "#ff6b8b"
    sells: 5
    battle: { skill: potion, carry: 2 }
  mint:
    name: Mint Tea
    description: Cures your debuffs and keeps new ones off for two turns.
    icon: leaf
    colour: "#7ff0c4"
    sells: 8
    battle: { skill: mint, carry: 1 }
  pepper:
    name: Fire Pepper
    description: Gives you 30 anger.
    icon: flame
    colour: "#ff4a2d"
    sells: 8
    battle: { skill: pepper, carry: 1 }
  whetstone:
    name: Whetstone
    description: You deal 25% more damage in this turn and your next.
    icon: sword
    colour: "#ff9f43"
    sells: 10
    battle: { skill: whetstone, carry: 1 }
  charm:
    name: Pearl Charm
    description: You take half damage until your next turn ends.
    icon: shield
    colour: "#9fe3ff"
    sells: 10
    battle: { skill: charm, carry: 1 }

artillery:
  skills:
    potion:
      name: Berry Potion
      target: self
      tree:
        - heal: { percent: 15 }
    mint:
      name: Mint Tea
      target: self
      tree:
        - dispel: { what: debuffs }
        - buff: warded
    pepper:
      name: Fire Pepper
      target: self
      tree:
        - modifyAttr: { attr: anger, add: 30 }
    whetstone:
      name: Whetstone
      target: self
      tree:
        - buff: fierce
    charm:
      name: Pearl Charm
      target: self
      tree:
        - buff: shielded
