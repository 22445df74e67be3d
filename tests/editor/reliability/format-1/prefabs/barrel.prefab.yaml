components:
  sprite:
    sprite: barrel
  collider:
    size: [10, 8]
    solid: true
  shadow:
    drop: blob
    offset: [0, -1]
    opacity: 0.3
