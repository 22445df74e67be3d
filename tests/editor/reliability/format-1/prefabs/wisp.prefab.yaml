tags: [enemy]
components:
  sprite:
    sprite: wisp
    lit: emissive
  collider:
    size: [9, 9]
  top_down:
    player: false
    chase: player
    chase_range: 150
    speed: 56
    acceleration: 200
  health:
    max: 1
    team: dead
    drops: gem
    death_sound: hit.wav
  damage:
    team: dead
  light:
    color: "#58b8ff"
    radius: 68
    offset: [0, -5]
    flicker: 0.5
  particles:
    rate: 14
    burst: 30
    burst_on: destroyed
    lifetime: 0.8
    spread: 360
    speed: 22
    gravity: [0, -20]
    offset: [0, -10]
    area: [6, 6]
    blend: add
    emissive: true
    size_curve: [[0, 1], [1, 0.3]]
    colors:
      - {at: 0, color: "#a4f4f0"}
      - {at: 1, color: "#4474d000"}
