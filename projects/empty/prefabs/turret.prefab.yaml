components:
  sprite:
    sprite: turret
  collider:
    fit_art: true
    solid: true
  spawner:
    prefab: shot
    delay: 1
    offset: [0, -8]
    velocity: [90, 0]
    aim: player
    lifetime: 4
