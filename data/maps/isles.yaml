artillery:
  maps:
    isles:
      name: Drifting Isles
      description: Five islands hang in the sky, and a shove can do more than a direct hit.
      image: isles.png
      sky: { top: "#7fa8f5", horizon: "#ffe6f2", hills: "#b9bdf0" }
      spawns:
        - [{ x: 395, y: 410 }, { x: 200, y: 287 }, { x: 475, y: 407 }, { x: 120, y: 286 }]
        - [{ x: 1005, y: 409 }, { x: 1200, y: 288 }, { x: 925, y: 406 }, { x: 1280, y: 286 }]
