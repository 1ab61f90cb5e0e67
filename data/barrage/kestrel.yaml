barrage:
  planes:
    kestrel:
      name: Kestrel
      description: Straight shots, wide fans and a sun that clears the way.
      hull: arrow
      skills: [triple, fan, sun, bloom]

  skills:
    triple:
      name: Triple
      description: Three fast shots in a row.
      icon: shot
      colour: "#6fe3ff"
      cooldown: 1000
      tree:
        - repeat:
            times: 3
            do:
              - if:
                  test: { hasBuff: { buff: fury } }
                  then: [fire: { role: dart, bullets: 3, arc: 12 }]
                  else: [fire: { role: dart }]
              - delay: 100
    fan:
      name: Fan
      description: Seven spread volleys.
      icon: fan
      colour: "#62b6ff"
      cooldown: 2500
      tree:
        - repeat:
            times: 7
            do:
              - fire: { role: pellet, bullets: 5, arc: 56 }
              - delay: 133
    sun:
      name: Sun
      description: One huge bullet with 27 in orbit.
      icon: star
      colour: "#7cf2d4"
      cooldown: 5000
      tree:
        - fire: { role: sun }
    bloom:
      name: Bloom
      description: Two rings of 48 that wait, and then fly.
      icon: burst
      colour: "#8fa4ff"
      cooldown: 6000
      tree:
        - fire: { role: outer-petal, bullets: 48 }
        - fire: { role: inner-petal, bullets: 48, turn: 4 }

  roles:
    dart: { skin: dart, radius: 10, hp: 20, speed: 400, range: 1200, path: { burst: { speed: 900, ms: 450 } } }
    pellet: { skin: pellet, radius: 10, hp: 10, speed: 270, range: 900 }
    sun:
      skin: sun
      radius: 60
      hp: 100
      speed: 200
      range: 1100
      followers: [{ role: moon, bullets: 27 }]
    moon: { skin: moon, radius: 10, hp: 10, speed: 220, path: { orbit: { radius: 112, openMs: 500 } } }
    outer-petal: { skin: petal, speed: 230, range: 1000, path: { wait: { ms: 900, distance: 170 } } }
    inner-petal: { skin: petal, speed: 200, range: 900, path: { wait: { ms: 1400, distance: 125 } } }
