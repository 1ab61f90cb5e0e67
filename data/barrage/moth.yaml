barrage:
  planes:
    moth:
      name: Moth
      description: Weaving shots, a ward of its own, and spirals that fill the sky.
      hull: moth
      skills: [braid, flutter, ward, whirl]

  skills:
    braid:
      name: Braid
      description: Two pairs of shots that weave around each other.
      icon: waves
      colour: "#6fe3ff"
      cooldown: 1000
      tree:
        - repeat:
            times: 2
            do:
              - if:
                  test: { hasBuff: { buff: fury } }
                  then:
                    - fire: { role: left-strand, bullets: 3, arc: 16 }
                    - fire: { role: right-strand, bullets: 3, arc: 16 }
                  else:
                    - fire: { role: left-strand }
                    - fire: { role: right-strand }
              - delay: 166
    flutter:
      name: Flutter
      description: Four swaying curtains.
      icon: rain
      colour: "#8fa4ff"
      cooldown: 2500
      tree:
        - repeat:
            times: 4
            do:
              - fire: { role: scale, bullets: 9, arc: 80 }
              - delay: 233
    ward:
      name: Ward
      description: Eight bullets circle you. Each that dies flies at the nearest enemy.
      icon: shield
      colour: "#7cf2d4"
      cooldown: 5000
      tree:
        - fire: { role: warden, bullets: 8, follow: plane }
    whirl:
      name: Whirl
      description: Three spirals of 32, turning against each other.
      icon: spiral
      colour: "#8ef0a0"
      cooldown: 6000
      tree:
        - fire: { role: left-whirl, bullets: 32 }
        - delay: 400
        - fire: { role: right-whirl, bullets: 32 }
        - delay: 400
        - fire: { role: left-whirl, bullets: 32, turn: 6 }

  roles:
    left-strand: { skin: dart, hp: 20, speed: 400, range: 1100, path: { wave: { width: 36, ms: 900 } } }
    right-strand: { skin: dart, hp: 20, speed: 400, range: 1100, path: { wave: { width: -36, ms: 900 } } }
    scale: { skin: petal, speed: 240, range: 900, path: { wave: { width: 26, ms: 1400 } } }
    warden:
      skin: ring
      radius: 12
      hp: 10
      speed: 240
      lifeMs: 2500
      path: { orbit: { radius: 96 } }
      onDeath:
        - fire: { role: sting, aim: enemy }
    sting: { skin: dart, speed: 360, range: 800 }
    left-whirl: { skin: star, speed: 200, range: 800, path: { orbit: { radius: 700, openMs: 10000, grow: 60 } } }
    right-whirl:
      skin: star
      speed: 200
      range: 800
      path: { orbit: { radius: 700, openMs: 10000, grow: 60, clockwise: true } }
