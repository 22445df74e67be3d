components:
  sprite:
    sprite: pillar
  collider:
    size: [12, 10]
    solid: true
  shadow:
    drop: blob
    offset: [0, -1]
    opacity: 0.3
