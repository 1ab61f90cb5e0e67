barrage:
  maps:
    halo:
      name: Halo
      description: Open sky around a star that flares.
      sky: { deep: "#12163a", glow: "#4656c9" }
      food: 8
      spawns:
        - { x: 300, y: 560 }
        - { x: 300, y: 1040 }
        - { x: 640, y: 240 }
        - { x: 640, y: 1360 }
        - { x: 160, y: 800 }
        - { x: 1280, y: 160 }
        - { x: 1280, y: 1440 }
        - { x: 2400, y: 800 }
        - { x: 1920, y: 240 }
        - { x: 1920, y: 1360 }
        - { x: 2260, y: 560 }
        - { x: 2260, y: 1040 }
      blocks:
        - { x: 760, y: 800, radius: 70, hp: 2500 }
        - { x: 1020, y: 380, radius: 48 }
        - { x: 1020, y: 1220, radius: 48 }
        - { x: 1540, y: 380, radius: 48 }
        - { x: 1540, y: 1220, radius: 48 }
        - { x: 1800, y: 800, radius: 70, hp: 2500 }
      hazards:
        - { x: 1280, y: 800, radius: 250 }

    belt:
      name: The Belt
      description: A band of rocks to hide behind, until it is shot to dust.
      sky: { deep: "#0d2230", glow: "#1f8a8a" }
      food: 10
      spawns:
        - { x: 260, y: 420 }
        - { x: 260, y: 900 }
        - { x: 620, y: 200 }
        - { x: 520, y: 1300 }
        - { x: 160, y: 1400 }
        - { x: 1000, y: 160 }
        - { x: 1560, y: 1440 }
        - { x: 2400, y: 200 }
        - { x: 2040, y: 300 }
        - { x: 1940, y: 1400 }
        - { x: 2300, y: 700 }
        - { x: 2300, y: 1180 }
      blocks:
        - { x: 1560, y: 200, radius: 64, hp: 2200 }
        - { x: 1420, y: 400, radius: 42 }
        - { x: 1620, y: 470, radius: 50 }
        - { x: 1300, y: 590, radius: 56, hp: 1800 }
        - { x: 1470, y: 690, radius: 36, hp: 900 }
        - { x: 760, y: 660, radius: 52 }
        - { x: 900, y: 1020, radius: 38, hp: 900 }
        - { x: 1660, y: 580, radius: 38, hp: 900 }
        - { x: 1800, y: 940, radius: 52 }
        - { x: 1090, y: 910, radius: 36, hp: 900 }
        - { x: 1260, y: 1010, radius: 56, hp: 1800 }
        - { x: 940, y: 1130, radius: 50 }
        - { x: 1140, y: 1200, radius: 42 }
        - { x: 1000, y: 1400, radius: 64, hp: 2200 }
        - { x: 1280, y: 800, radius: 72, hp: 3000 }
      hazards:
        - { x: 980, y: 1380, radius: 170 }
        - { x: 1580, y: 220, radius: 170 }

    forge:
      name: The Forge
      description: Five vents fire together. Know where you will be.
      sky: { deep: "#26102c", glow: "#a8386b" }
      food: 8
      spawns:
        - { x: 220, y: 620 }
        - { x: 220, y: 980 }
        - { x: 900, y: 800 }
        - { x: 200, y: 200 }
        - { x: 200, y: 1400 }
        - { x: 1280, y: 160 }
        - { x: 1280, y: 1440 }
        - { x: 2360, y: 200 }
        - { x: 2360, y: 1400 }
        - { x: 1660, y: 800 }
        - { x: 2340, y: 620 }
        - { x: 2340, y: 980 }
      blocks:
        - { x: 560, y: 800, radius: 56, hp: 1800 }
        - { x: 1280, y: 400, radius: 60, hp: 2000 }
        - { x: 1280, y: 1200, radius: 60, hp: 2000 }
        - { x: 2000, y: 800, radius: 56, hp: 1800 }
      hazards:
        - { x: 720, y: 380, radius: 260 }
        - { x: 720, y: 1220, radius: 260 }
        - { x: 1840, y: 380, radius: 260 }
        - { x: 1840, y: 1220, radius: 260 }
        - { x: 1280, y: 800, radius: 190 }
