tags: [enemy]
components:
  sprite:
    sprite: ball
  script:
    script: enemy
