components:
  sprite:
    sprite: gate
  collider:
    size: [14, 48]
    solid: true
