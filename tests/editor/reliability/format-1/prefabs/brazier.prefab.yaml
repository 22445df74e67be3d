components:
  sprite:
    sprite: brazier
    lit: emissive
  collider:
    size: [10, 6]
    solid: true
  light:
    color: "#ffa24e"
    strength: 1.3
    radius: 124
    falloff: 0.4
    offset: [0, -4]
    flicker: 0.6
  shadow:
    blocks_light: false
    drop: blob
    offset: [0, -1]
  particles:
    rate: 12
    lifetime: 1.1
    variety: 0.6
    spread: 70
    speed: 16
    gravity: [0, -14]
    offset: [0, -18]
    area: [8, 4]
    size: 1
    blend: add
    emissive: true
    colors:
      - {at: 0, color: "#fff0b0"}
      - {at: 0.5, color: "#ff9436"}
      - {at: 1, color: "#e0502c00"}
