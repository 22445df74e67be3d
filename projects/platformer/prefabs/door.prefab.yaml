components:
  sprite:
    sprite: door
