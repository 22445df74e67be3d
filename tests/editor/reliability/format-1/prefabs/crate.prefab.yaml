components:
  sprite:
    sprite: crate
  collider:
    size: [16, 16]
    solid: true
  body: {}
