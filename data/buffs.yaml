# Buffs for any skill or item to use. A buff that belongs to one pet stands in that pet's file.
artillery:
  buffs:
    shielded:
      name: Shielded
      description: Takes half damage until its next turn ends.
      icon: shield
      colour: "#9fe3ff"
      category: guard # Two halvings would add up to no damage at all.
      percent: { damageTaken: -50 }
      ends: { rounds: 1 }
    warded:
      name: Warded
      description: Is immune to debuffs for two turns.
      icon: gem
      colour: "#7ff0c4"
      immune: true
      ends: { rounds: 2 }
    fierce:
      name: Fierce
      description: Deals 25% more damage until its next turn ends.
      icon: sword
      colour: "#ff9f43"
      percent: { damageDealt: 25 }
      ends: { rounds: 1 }

    # A stun gives way to Alert, which outranks it in their category, so nobody loses two turns in a row.
    stunned:
      name: Stunned
      description: Loses the next turn.
      icon: spiral
      colour: "#ffd93d"
      debuff: true
      stuns: true
      category: stun
      ends: { rounds: 1 }
      on:
        afterTurn:
          - buff: alert
    alert:
      name: Alert
      description: Cannot be stunned for two turns.
      icon: star
      colour: "#fff3b0"
      category: stun
      priority: 1
      ends: { rounds: 2 }
