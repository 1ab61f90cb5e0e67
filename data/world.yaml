world:
  hourMs: 60000
  idleHours: 5
  cadence:
    publishLobbies: 250
    matchQueues: 1000
    callAuction: 45000
    freeIdleSeats: 60000
    restockShop: 110000

weathers:
  calm: { name: Calm, look: sun, wind: 0.03, weight: 3 }
  breezy: { name: Breezy, look: cloud, wind: 0.08, weight: 4 }
  gusty: { name: Gusty, look: wind, wind: 0.14, weight: 2 }
  stormy: { name: Stormy, look: storm, wind: 0.2, weight: 1 }

# A day takes 24 minutes, a season 10 hours.
calendar:
  beganMs: 1767225600000 # 2026-01-01
  daysPerSeason: 25
  seasons:
    - name: Spring
    - name: Summer
      weathers: [{ weather: calm, weight: 8 }]
    - name: Autumn
      weathers: [{ weather: gusty, weight: 5 }]
    - name: Winter
      weathers: [{ weather: calm, weight: 2 }, { weather: stormy, weight: 3 }]
