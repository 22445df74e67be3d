tags: [danger]
components:
  sprite:
    sprite: saucer
  collider:
    shape: pixels
  screen_wrap:
    horizontal: false
  script:
    script: saucer
