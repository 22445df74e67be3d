components:
  sprite:
    sprite: ember
    lit: emissive
  collider:
    size: [8, 8]
  damage:
    affects: others
    team: hero
    knock_back: 170
    used_up: true
    breaks_on_solids: true
  light:
    color: "#ffa850"
    radius: 56
    offset: [0, -3]
  particles:
    rate: 90
    burst: 16
    burst_on: destroyed
    lifetime: 0.4
    variety: 0.6
    spread: 360
    speed: 46
    offset: [0, -3]
    look: disc
    size: 4
    blend: add
    emissive: true
    size_curve: [[0, 1], [1, 0.1]]
    speed_curve: [[0, 0.6], [1, 0.2]]
    colors:
      - {at: 0, color: "#ffd866"}
      - {at: 0.5, color: "#ff6a28"}
      - {at: 1, color: "#90201800"}
