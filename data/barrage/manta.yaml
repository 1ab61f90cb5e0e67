barrage:
  planes:
    manta:
      name: Manta
      description: Heavy shots that bounce off the walls and burst into more.
      hull: manta
      skills: [ricochet, scatter, cluster, tide]

  skills:
    ricochet:
      name: Ricochet
      description: Two heavy shots that bounce once off a wall.
      icon: swap
      colour: "#6fe3ff"
      cooldown: 1000
      tree:
        - repeat:
            times: 2
            do:
              - if:
                  test: { hasBuff: { buff: fury } }
                  then: [fire: { role: bouncer, bullets: 3, arc: 14 }]
                  else: [fire: { role: bouncer }]
              - delay: 166
    scatter:
      name: Scatter
      description: Three blasts that start fast and then hang in the air.
      icon: fan
      colour: "#62b6ff"
      cooldown: 2500
      tree:
        - fire: { role: buckshot, bullets: 11, arc: 70 }
        - delay: 200
        - fire: { role: buckshot, bullets: 10, arc: 63 }
        - delay: 200
        - fire: { role: buckshot, bullets: 11, arc: 70 }
    cluster:
      name: Cluster
      description: A bomb that bursts into 36, however it ends.
      icon: burst
      colour: "#7cf2d4"
      cooldown: 5000
      tree:
        - fire: { role: bomb }
    tide:
      name: Tide
      description: Three rings of 30, one after another.
      icon: drop
      colour: "#8fa4ff"
      cooldown: 6000
      tree:
        - fire: { role: swell, bullets: 30 }
        - delay: 400
        - fire: { role: swell, bullets: 30, turn: 6 }
        - delay: 400
        - fire: { role: swell, bullets: 30 }

  roles:
    bouncer:
      skin: ring
      radius: 16
      hp: 40
      speed: 400
      range: 1200
      onCollisionWithWall:
        - fire: { role: rebound, aim: bounce }
    rebound: { skin: ring, radius: 16, hp: 40, speed: 400, range: 900 }
    buckshot: { skin: pellet, speed: 200, range: 900, path: { burst: { speed: 800, ms: 350 } } }
    bomb:
      skin: sun
      radius: 34
      hp: 80
      speed: 320
      range: 700
      lifeMs: 1600
      onDeath: &burst
        - fire: { role: shard, bullets: 36 }
      onDisappear: *burst
    shard: { skin: star, speed: 200, range: 700, path: { burst: { speed: 420, ms: 400 } } }
    swell: { skin: moon, radius: 12, speed: 200, range: 900, path: { burst: { speed: 450, ms: 400 } } }
