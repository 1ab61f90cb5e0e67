# Copy this into a content folder. It is valid only with the modes of modes.js, which know "reap".
items:
  sickle:
    name: Sickle
    description: Every enemy loses a quarter of what it has lost so far.
    icon: sword
    battle: { skill: sickle, carry: 1 }

artillery:
  skills:
    sickle:
      name: Sickle
      target: enemies
      tree:
        - reap: { percent: 25 }
