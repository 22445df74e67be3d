components:
  sprite:
    sprite: crypt-hero
  collider:
    size: [10, 8]
  top_down:
    speed: 84
    death_sound: crypt-hurt.wav
  health:
    max: 8
    team: hero
    invulnerable_time: 1.2
    hurt_flash: "#ffffff"
    hurt_sound: crypt-hurt.wav
  spawner:
    prefab: ember
    on: action
    action: throw
    interval: 0.35
    offset: [6, 0]
    velocity: [190, 0]
    aim: facing
    lifetime: 0.75
    sound: throw.wav
  camera:
    dead_zone: [20, 14]
    look_ahead: 0
    offset: [0, -10]
  light:
    color: "#ffd9a8"
    strength: 0.85
    radius: 84
    offset: [0, -4]
    flicker: 0.15
  shadow:
    blocks_light: false
    drop: blob
    offset: [0, -1]
  sight:
    range: 15
