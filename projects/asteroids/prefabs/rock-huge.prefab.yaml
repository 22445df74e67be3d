tags: [rock, danger]
components:
  sprite:
    sprite: rock-huge
  collider:
    shape: pixels
  screen_wrap: {}
  script:
    script: rock
  particles:
    rate: 0
    burst: 31
    burst_on: destroyed
    lifetime: 0.9
    spread: 360
    speed: 84
    gravity: [0, 0]
    area: [27, 27]
    look: square
    size: 2
    blend: normal
    colors:
      - {at: 0, color: "#e4c8a0"}
      - {at: 1, color: "#45365000"}
values:
  pieces: rock-large
  points: 20
  speed: 16
