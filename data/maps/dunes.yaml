artillery:
  maps:
    dunes:
      name: Keyhole Dunes
      description: A tall butte splits the sands, so lob over it or dig through.
      image: dunes.png
      sky: { top: "#4fb0f5", horizon: "#ffe9dc", hills: "#e8b48c" }
      spawns:
        - [{ x: 240, y: 433 }, { x: 135, y: 395 }, { x: 305, y: 432 }, { x: 385, y: 412 }]
        - [{ x: 960, y: 432 }, { x: 1065, y: 395 }, { x: 895, y: 432 }, { x: 815, y: 410 }]
