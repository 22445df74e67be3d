components:
  sprite:
    sprite: hero
  collider:
    size: [8, 14]
  platformer:
    jump_sound: jump.wav
    death_sound: hurt.wav
  health:
    hurt_sound: hurt.wav
  camera:
    dead_zone: [24, 40]
    look_ahead: 40
    offset: [0, -32]
