components:
  sprite:
    sprite: soldier
  sight:
    active: false
    range: 4
