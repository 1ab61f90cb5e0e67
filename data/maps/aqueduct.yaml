artillery:
  maps:
    aqueduct:
      name: Broken Aqueduct
      description: A level duel on old stonework that gives way over the arches first.
      image: aqueduct.png
      sky: { top: "#55b4f0", horizon: "#fff3e2", hills: "#9dc4a4" }
      spawns:
        - [{ x: 255, y: 320 }, { x: 435, y: 329 }, { x: 165, y: 320 }, { x: 345, y: 329 }]
        - [{ x: 945, y: 320 }, { x: 765, y: 329 }, { x: 1035, y: 320 }, { x: 855, y: 329 }]
