world:
  hourMs: 60000
  idleHours: 5
  cadence:
    publishLobbies: 250
    freeIdleSeats: 60000

weathers:
  calm: { name: Calm, wind: 0.03, weight: 3 }
  breezy: { name: Breezy, wind: 0.08, weight: 4 }
  gusty: { name: Gusty, wind: 0.14, weight: 2 }
  stormy: { name: Stormy, wind: 0.2, weight: 1 }
