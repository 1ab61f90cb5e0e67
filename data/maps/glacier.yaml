artillery:
  maps:
    glacier:
      name: Icicle Arch
      description: Shelter behind the ice arch, or climb it and hope it holds.
      image: glacier.png
      sky: { top: "#5a93e0", horizon: "#f6e6f2", hills: "#a9bce6" }
      spawns:
        - [{ x: 310, y: 386 }, { x: 180, y: 313 }, { x: 375, y: 387 }, { x: 118, y: 311 }]
        - [{ x: 890, y: 386 }, { x: 1020, y: 312 }, { x: 825, y: 388 }, { x: 1082, y: 312 }]
