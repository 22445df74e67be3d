components:
  sprite:
    sprite: shot
    clip: ship
  collider:
    shape: pixels
  screen_wrap: {}
  script:
    script: shot
