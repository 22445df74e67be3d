components:
  sprite:
    sprite: gem
  collider:
    size: [12, 12]
  pickup:
    variable: gems
    sound: gem.wav
  light:
    color: "#5cf0b8"
    strength: 0.7
    radius: 22
    offset: [0, -4]
    shadows: false
  shadow:
    blocks_light: false
    drop: blob
    offset: [0, -1]
