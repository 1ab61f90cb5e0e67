# What the shop sells. It restocks every 110 s (world.yaml), so `restocks: 30` is about an hour.
# What it pays stands with each item, as `sells`.
wares:
  potion: { item: potion, price: 20 }
  mint: { item: mint, price: 35 }
  pepper: { item: pepper, price: 35 }
  whetstone: { item: whetstone, price: 45, level: 3 }
  charm: { item: charm, price: 45, level: 3 }
  apple: { item: apple, price: 8 }
  pippin: { item: pippin, price: 32, level: 3 }
  primer: { item: primer, price: 25, stock: 10 }
  biscuit: { item: biscuit, price: 150, level: 4, stock: 5 }
  marrow: { item: marrow, price: 1500, level: 15, stock: 2 }
  egg: { item: egg, price: 300, stock: 1 }
  gildedEgg: { item: gildedEgg, price: 2500, level: 10, stock: 1, restocks: 30 }
  starStone: { item: starStone, price: 2000, level: 15, stock: 1 }
  sunStone: { item: sunStone, price: 6000, level: 30, stock: 1, restocks: 30 }
  luckyCoin: { item: luckyCoin, price: 250, level: 3, stock: 1, restocks: 30 }

  twigSling: { item: twigSling, price: 80 }
  strawHat: { item: strawHat, price: 60 }
  paddedVest: { item: paddedVest, price: 120, level: 2 }
  sandals: { item: sandals, price: 60, level: 2 }
  glassRing: { item: glassRing, price: 140, level: 4 }
  shellAmulet: { item: shellAmulet, price: 160, level: 5 }
  ironSling: { item: ironSling, price: 600, level: 10 }
  feltHat: { item: feltHat, price: 450, level: 10 }
  chainVest: { item: chainVest, price: 750, level: 12 }
  trailBoots: { item: trailBoots, price: 450, level: 12 }
  amberRing: { item: amberRing, price: 900, level: 15 }
  tideAmulet: { item: tideAmulet, price: 1000, level: 16 }
  stormSling: { item: stormSling, price: 3000, level: 24 }
  plumedHelm: { item: plumedHelm, price: 2400, level: 24 }
  scaleCoat: { item: scaleCoat, price: 3600, level: 26 }
  cloudBoots: { item: cloudBoots, price: 2400, level: 26 }
  rubyRing: { item: rubyRing, price: 4200, level: 30 }
  sunAmulet: { item: sunAmulet, price: 4500, level: 30 }
