components:
  sprite:
    sprite: hero
  collider:
    size: [6, 14]
  platformer:
    jump_sound: jump.wav
    death_sound: hurt.wav
  health:
    hurt_sound: hurt.wav
  camera: {}
