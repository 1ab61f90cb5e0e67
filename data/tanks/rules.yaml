tanks:
  rules:
    cadence:
      combatRound: 3000
      mobRound: 4000
      followTrail: 6000
    player: { speed: 4, gun: cannon, buffs: [cover] }
    defaultRobot: guard
    lives: 3
    loadMs: 20000
    countdownMs: 3000
    respawnMs: 2500
    revealMs: 2000
    robotsMs: 600000
    versusMs: 180000
    alarmRange: 90
    helpRange: 220
    patrolPercent: 80
    planWork: 4000
    killWorth: 0.08
    bots:
      easy: { reactionMs: 900, dodge: 0 }
      normal: { reactionMs: 450, dodge: 45 }
      hard: { reactionMs: 180, dodge: 90 }
