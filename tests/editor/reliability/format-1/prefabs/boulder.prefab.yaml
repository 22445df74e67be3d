components:
  sprite:
    sprite: boulder
  collider:
    shape: circle
    size: [15, 15]
  body:
    density: 4
    bounce: 0.2
    turns: true
  damage: {}
