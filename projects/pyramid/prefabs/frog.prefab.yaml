tags: [frog]
components:
  sprite:
    sprite: frog
  script:
    script: frog
