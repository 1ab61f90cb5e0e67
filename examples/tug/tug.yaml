# Copy this into a content folder. It is valid only with the modes of modes.js. A cooldown is in milliseconds.
tug:
  maps:
    ditch: { name: The Ditch, goal: 50, ms: 60000 }

  skills:
    tug:
      name: Tug
      description: A short, safe pull.
      cooldown: 600
      tree:
        - pull: 4
    heave:
      name: Heave
      description: Leans back, and then pulls hard.
      cooldown: 1500
      tree:
        - delay: 1200
        - pull: 22
    slack:
      name: Slack
      description: Gives some rope, which spoils a heave.
      target: enemies
      cooldown: 900
      tree:
        - pull: -3
        - buff: stumble

  buffs:
    stumble: { name: Stumbling, debuff: true, stuns: true, ends: { ms: 500 } }
