chat:
  rate: { times: 8, perMs: 10000 }
  worldRate: { times: 3, perMs: 10000 }
  reportRate: { times: 10, perMs: 3600000 }
  farLines: 10
  # Common English obscenities are built in. These are found anywhere in a text, in any script.
  blocked: [kill yourself, kill urself]
  allowed: [shiitake, cockpit, cockatoo]

relations:
  friends: 200
  blacklist: 200

quickMatch:
  teamSizes: [1, 2]
  ratingGap: { atFirst: 150, perSecond: 20 }
  levelGap: { atFirst: 3, perSecond: 0.5 }
  botsAfterMs: 15000
