components:
  sprite:
    sprite: bat
  collider:
    size: [12, 10]
    offset: [0, -2]
  damage: {}
  script:
    script: bat
