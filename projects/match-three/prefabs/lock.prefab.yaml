components:
  sprite:
    sprite: lock
