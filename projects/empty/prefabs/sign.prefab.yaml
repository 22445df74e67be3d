components:
  sprite:
    sprite: sign
