artillery:
  rules:
    physics: { gravity: 0.98, mass: 2, drag: 0.05, topSpeed: 60 }
    loadMs: 20000
    aimMs: 12000
    chargeMs: 6000
    pauseMs: 2000
    resolveMs: 20000
    missedTurns: 3
    walkSpeed: 2
    walkTicksPerStrength: 2
    strengthPerTurn: 25
    anger: { dealt: 70, taken: 90 }
    water: { afterTurns: 30, risePerTurn: 40 }
    bots:
      easy: { scatter: 150, windSense: 40, skillUse: 30, thinkMs: 1500 }
      normal: { scatter: 90, windSense: 85, skillUse: 65, thinkMs: 1200 }
      hard: { scatter: 22, windSense: 100, skillUse: 90, thinkMs: 900 }
