components:
  sprite:
    sprite: statue
  collider:
    size: [14, 10]
    solid: true
  shadow:
    drop: blob
    offset: [0, -1]
    opacity: 0.3
