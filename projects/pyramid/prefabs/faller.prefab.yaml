components:
  sprite:
    sprite: ball
