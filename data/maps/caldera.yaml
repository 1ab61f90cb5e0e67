artillery:
  maps:
    caldera:
      name: Ember Caldera
      description: Open terraces face each other across a vent with no floor.
      image: caldera.png
      sky: { top: "#6a5ab8", horizon: "#ffc48c", hills: "#c9808c" }
      spawns:
        - [{ x: 272, y: 323 }, { x: 388, y: 383 }, { x: 148, y: 263 }, { x: 494, y: 437 }]
        - [{ x: 928, y: 323 }, { x: 812, y: 383 }, { x: 1052, y: 263 }, { x: 706, y: 437 }]
