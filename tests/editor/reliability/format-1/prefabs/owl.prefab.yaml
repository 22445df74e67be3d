components:
  sprite:
    sprite: owl
  collider:
    size: [56, 36]
    offset: [0, 16]
