components:
  sprite:
    sprite: tree
  collider:
    size: [8, 6]
    solid: true
  shadow:
    drop: blob
    offset: [0, -1]
    opacity: 0.3
