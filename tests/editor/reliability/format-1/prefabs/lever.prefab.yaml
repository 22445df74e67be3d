components:
  sprite:
    sprite: lever
