items:
  potion:
    name: Berry Potion
    description: Restores a fifth of your health. Your turn goes on.
    icon: flask
    colour: "#ff6b8b"
    battle: { skill: potion, carry: 2 }
  egg:
    name: Speckled Egg
    description: Hatches a pet, and prefers one that you do not have.
    icon: egg
    colour: "#f4e3b8"
    hatches: [cinder]

artillery:
  skills:
    potion:
      name: Berry Potion
      target: self
      tree:
        - heal: { percent: 20 }
