components:
  sprite:
    sprite: lantern
  collider:
    size: [12, 96]
  script:
    script: lantern
