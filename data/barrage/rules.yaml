barrage:
  rules:
    startMs: 4000
    battleMs: 180000
    respawnMs: 2000
    cover: cover
    speed: 300
    focusPercent: 50
    hitRadius: 10
    bullets: 2400
    food: { reach: 44, drift: 140, dropPercent: 35 }
    hazardWarningMs: 3000
    points: { kill: 100, food: 10, block: 30 }
    goal: { solo: 1500, teams: 3500 }
    pointsPerBar: 600
    cadence: { combatRound: 3000, mobRound: 4000, hazards: 12000, restock: 110000 }
    bots:
      easy: { thinkMs: 500, foresightMs: 400, scatter: 20, lead: 0, skillUse: 30 }
      normal: { thinkMs: 266, foresightMs: 500, scatter: 9, lead: 50, skillUse: 50 }
      hard: { thinkMs: 133, foresightMs: 600, scatter: 4, lead: 80, skillUse: 80 }

  # One's own side has cool colours, and whatever can kill has hot ones.
  skins:
    dart: { shape: dart, own: "#6fe3ff", enemy: "#ff5470" }
    pellet: { shape: orb, own: "#62b6ff", enemy: "#ff7a3d" }
    sun: { shape: sun, own: "#7cf2d4", enemy: "#ffb02e" }
    moon: { shape: orb, own: "#7cf2d4", enemy: "#ffc94d" }
    petal: { shape: petal, own: "#8fa4ff", enemy: "#ff5fc8" }
    star: { shape: star, own: "#8ef0a0", enemy: "#ffd23d" }
    ring: { shape: ring, own: "#6fe3ff", enemy: "#ff6b57" }

  buffs:
    cover:
      name: Cover
      description: Nothing can harm you.
      icon: shield
      colour: "#ffffff"
      percent: { damageTaken: -100 }
      ends: { ms: 2000 }
    shield:
      name: Shield
      description: Nothing can harm you.
      icon: shield
      colour: "#6fe3ff"
      percent: { damageTaken: -100 }
      ends: { ms: 4000 }
    haste:
      name: Haste
      description: You fly a third faster.
      icon: wing
      colour: "#8ef0a0"
      percent: { speed: 35 }
      ends: { ms: 8000 }
    fury:
      name: Fury
      description: Your first skill fires three abreast.
      icon: flame
      colour: "#ff9d4d"
      ends: { ms: 12000 }

  foods:
    shield: { name: Shield, icon: shield, colour: "#6fe3ff", weight: 2, tree: [buff: shield] }
    haste: { name: Haste, icon: wing, colour: "#8ef0a0", weight: 3, tree: [buff: haste] }
    fury: { name: Fury, icon: flame, colour: "#ff9d4d", weight: 3, tree: [buff: fury] }
    reload: { name: Reload, icon: clock, colour: "#c9a4ff", weight: 3, tree: [reload: 100] }
    escort:
      name: Escort
      icon: spiral
      colour: "#ffe27a"
      weight: 2
      tree:
        - fire: { role: escort, bullets: 6, follow: plane }

  roles:
    escort: { skin: ring, path: { orbit: { radius: 70 } }, radius: 14, hp: 40, speed: 260 }
