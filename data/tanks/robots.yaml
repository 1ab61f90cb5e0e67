# In Tiled, a robot's property "kind" names one of these. The tileset spawns.tsx has a tile for each.
tanks:
  robots:
    guard: { name: Guard, colour: "#a9b0c3", speed: 2, gun: popgun, reactionMs: 800, worth: 0.04 }
    scout: { name: Scout, look: light, colour: "#f0708c", speed: 4, gun: popgun, reactionMs: 550, worth: 0.045 }
    heavy:
      {
        name: Heavy,
        look: heavy,
        colour: "#6f7a99",
        speed: 2,
        gun: cannon,
        buffs: [armour],
        reactionMs: 700,
        worth: 0.07,
      }
    sniper: { name: Sniper, look: long, colour: "#b06fe0", speed: 2, gun: rifle, reactionMs: 650, worth: 0.06 }
    frost: { name: Frost, colour: "#7fe0e8", speed: 3, gun: chiller, reactionMs: 350, worth: 0.045 }
