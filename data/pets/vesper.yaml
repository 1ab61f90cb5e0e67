pets:
  vesper:
    name: Vesper
    description: A well-mannered bat who helps herself to your health and your temper.
    look: { body: bat, crest: ears, colour: "#6b4bb8", accent: "#ff5c8a" }
    base: { magic: 200, physique: 95, agility: 70, luck: 10 }
    growth: { magic: 4, physique: 1.9, agility: 1.4, luck: 2 }
    skills: [nip, twinFangs, screech, lastBite]

artillery:
  skills:
    nip:
      name: Nip
      description: 100% damage. You heal a fifth of what it deals.
      icon: fang
      colour: "#b08cff"
      lifeSteal: 20
      tree:
        - fire: { shell: fang }
    twinFangs:
      name: Twin Fangs
      description: Two fangs side by side, for 70% each. You heal half of what they deal.
      icon: fang
      colour: "#ff5c8a"
      strength: 50
      cooldown: 1
      damage: 70
      lifeSteal: 50
      tree:
        - fire: { shell: fang, bullets: 2, spread: 2 }
    screech:
      name: Screech
      description: 105% damage, and steals up to 25 anger from each enemy in it.
      icon: spiral
      colour: "#8f6bff"
      strength: 45
      cooldown: 2
      damage: 105
      botWhen:
        checkAttr: { attr: anger, op: ">=", value: 15 }
      tree:
        - fire: { shell: screech }
    lastBite:
      name: Last Bite
      description: 160% damage, and as much again to the weakest enemy hit if that leaves them below 25% health.
      icon: skull
      colour: "#d6204e"
      anger: 100
      damage: 160
      tree:
        - fire: { shell: lastBite }

  shells:
    fang: { look: shard, colour: "#ff5c8a", crater: { radiusX: 22, radiusY: 18 } }
    screech:
      look: bubble
      colour: "#8f6bff"
      size: 14
      crater: { radiusX: 0, radiusY: 0 }
      onImpact:
        - pickTarget: { from: hit, side: enemies }
        - drain: { gauge: anger, amount: 25 }
    lastBite:
      look: shard
      colour: "#d6204e"
      size: 14
      blast: 45
      onImpact:
        - pickTarget: { from: hit, side: enemies, max: 1, prefer: weakest }
        - if:
            test:
              checkAttr: { of: target, attr: healthPercent, op: "<", value: 25 }
            then:
              - delay: 400
              - hurt: { percent: 100 }
