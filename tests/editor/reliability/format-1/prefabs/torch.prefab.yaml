components:
  sprite:
    sprite: torch
