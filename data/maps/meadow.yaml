artillery:
  maps:
    meadow:
      name: Clover Meadow
      description: Gentle hills and clear shots, a good place to learn the wind.
      image: meadow.png
      sky: { top: "#6ec3f4", horizon: "#e4f6ff", hills: "#8fc9a8" }
      spawns:
        - [{ x: 285, y: 400 }, { x: 155, y: 363 }, { x: 445, y: 379 }, { x: 350, y: 400 }]
        - [{ x: 915, y: 399 }, { x: 1045, y: 362 }, { x: 755, y: 380 }, { x: 850, y: 402 }]
