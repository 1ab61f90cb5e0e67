tanks:
  maps:
    orchard:
      name: Old Orchard
      description: Three drowsy guards, open lanes, and hedges to learn in.
      difficulty: 1
      tiled: orchard.tmx
    brickworks:
      name: Brickworks
      description: Every wall is a door, if you knock hard enough.
      difficulty: 2
      tiled: brickworks.tmx
      colours: { ground: "#ecd3a0", brick: "#d9603f", bush: "#6faf4c", water: "#4db8f0" }
    fords:
      name: Three Fords
      description: Shells cross the river anywhere. You cross it in three places.
      difficulty: 3
      tiled: fords.tmx
      colours: { ground: "#c9df8f", brick: "#d98a55", bush: "#379e6b", water: "#3fb1ee" }
    thicket:
      name: Amber Thicket
      description: Hide, wait for your moment, and move on before the sniper answers.
      difficulty: 4
      tiled: thicket.tmx
      colours: { ground: "#d9c58b", brick: "#a9705a", bush: "#e8892f", water: "#49b5c9" }
    icehouse:
      name: Icehouse
      description: Frost slows you down just where the snipers want you.
      difficulty: 5
      tiled: icehouse.tmx
      colours: { ground: "#e4effa", brick: "#d5808c", bush: "#3f9a94", water: "#5c9ff0" }
    citadel:
      name: The Citadel
      description: A moat, two walls and the whole garrison. Room for sixteen.
      difficulty: 6
      tiled: citadel.tmx
      colours: { ground: "#b9b0d0", brick: "#c9605f", bush: "#4b9a78", water: "#5a8fe8" }
