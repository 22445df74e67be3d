components:
  sprite:
    sprite: crypt-torch
    lit: emissive
  light:
    color: "#ffab5e"
    strength: 1.25
    radius: 108
    falloff: 0.35
    offset: [0, 5]
    flicker: 0.55
  particles:
    rate: 5
    lifetime: 1.1
    variety: 0.6
    spread: 70
    speed: 16
    gravity: [0, -14]
    offset: [0, -14]
    area: [4, 2]
    size: 1
    blend: add
    emissive: true
    colors:
      - {at: 0, color: "#fff0b0"}
      - {at: 0.5, color: "#ff9436"}
      - {at: 1, color: "#e0502c00"}
