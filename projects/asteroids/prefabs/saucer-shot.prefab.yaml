tags: [danger]
components:
  sprite:
    sprite: shot
    clip: saucer
  collider:
    shape: pixels
  script:
    script: shot
values:
  seconds: 2.5
