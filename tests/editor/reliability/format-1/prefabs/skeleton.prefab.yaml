tags: [enemy]
components:
  sprite:
    sprite: skeleton
  collider:
    size: [10, 9]
  top_down:
    player: false
    chase: player
    chase_range: 130
    speed: 40
  health:
    max: 2
    team: dead
    invulnerable_time: 0.15
    blinks: false
    hurt_flash: "#ffffff"
    drops: gem
    hurt_sound: hit.wav
    death_sound: bones.wav
  damage:
    team: dead
  shadow:
    blocks_light: false
    drop: blob
    offset: [0, -1]
  particles:
    rate: 0
    burst: 22
    burst_on: destroyed
    lifetime: 0.55
    variety: 0.5
    spread: 150
    speed: 85
    gravity: [0, 300]
    offset: [0, -8]
    area: [8, 10]
    colors:
      - {at: 0.7, color: "#efe8d6"}
      - {at: 1, color: "#b8ae9f00"}
