components:
  sprite:
    sprite: gate
    clip: plain
  collider:
    size: [14, 48]
    solid: true
